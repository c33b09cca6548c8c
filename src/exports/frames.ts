// The frames of a film: the drawing as it grows, and the animal over it.
import type { Page } from '../drawing/page.js';
import { marksBy } from '../drawing/strokes.js';
import { Easel } from '../media/easel.js';
import type { Artwork } from '../recipe/draw.js';
import type { Animal } from './animals/animal.js';
import { crabAtWork } from './animals/crab.js';
import { creatureAtWork } from './animals/creature.js';
import { Overlay } from './animals/overlay.js';
import { replayOf } from './animals/replay.js';
import type { ExportSettings } from './settings.js';

/** The marks are made in this share of a film. The rest holds the finished picture. */
const MAKING = 0.85;
/** The animal fades away in this last share of the making. */
const LEAVING = 0.03;

export interface FilmedArtwork extends Artwork {
  /** Where a creature's vision model may be, if it is not the shipped one. A film needs it to show the creature. */
  modelFiles?: string[];
}

export interface FilmSettings extends ExportSettings {
  /** Called after each frame, with the number of frames in all. */
  onFrame?: (count: number) => void;
  /** Told if the creature cannot be shown. */
  onNote?: (note: string) => void;
}

async function animalOf(
  { recipe, drawing, modelFiles }: FilmedArtwork,
  { animal = true, onNote }: FilmSettings,
): Promise<Animal | undefined> {
  if (!animal || drawing.marks.x.length === 0) return undefined;
  if (recipe.artist === 'crabs') return crabAtWork(drawing);
  const replay = await replayOf(recipe, drawing, modelFiles, (reason) =>
    onNote?.(`The film leaves the creature out. ${reason}`),
  );
  return replay && creatureAtWork(replay);
}

/** `count` frames of RGBA pixels. A frame's array is used again for later ones. */
export async function* framesOf(
  artwork: FilmedArtwork,
  page: Page,
  count: number,
  settings: FilmSettings = {},
): AsyncGenerator<Uint8Array> {
  const { recipe, drawing } = artwork;
  const easel = new Easel(page);
  const animal = await animalOf(artwork, settings);
  try {
    const overlay = animal && new Overlay(drawing.bounds, page);
    for (let frame = 0; frame < count; frame++) {
      const share = (frame + 1) / (count * MAKING);
      const { data } = easel.show(drawing, recipe.style, marksBy(drawing.marks, share));
      yield overlay && share < 1 ? overlay.show(data, animal.figureAt(share), (1 - share) / LEAVING) : data;
      settings.onFrame?.(count);
    }
  } finally {
    animal?.release?.();
  }
}
