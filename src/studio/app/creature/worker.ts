// Simulates and paints creatures, and works out what the eye and the critic see at any moment.
import { expose } from 'comlink';
import { examine, measureDrawing } from '../../../critic/critic.js';
import { inkOn } from '../../../critic/ink.js';
import type { Scores } from '../../../critic/measure.js';
import { type Drawing, sliceMarks } from '../../../drawing/drawing.js';
import type { Style } from '../../../media/style.js';
import { type Supplies, draw } from '../../../recipe/draw.js';
import { judgedSize } from '../../../evolution/descriptors.js';
import { Easel } from '../../../media/easel.js';
import { Workspace } from '../../../kernels/workspace.js';
import type { CreatureRecipe } from '../../../recipe/recipe.js';
import { webSupplies } from '../../../recipe/web-supplies.js';
import { Vae } from '../../../vision/vae.js';
import { type Gaze, PAINTING_SIDE, VIEW_AREA, VIEW_SIDE, VIEW_UNIT, ViewSampler } from '../../../vision/view.js';
import { marksKey } from '../marks-key.js';
import { type Painted, paint } from '../../../stage/painter.js';
import { remembering } from '../remembering.js';
import { type Recording, record } from './recording.js';

/** Enough for a grid of seeds, which can then be restyled without simulating it again. */
const DRAWINGS_KEPT = 16;

const eyeEasel = new Easel({ width: PAINTING_SIDE, height: PAINTING_SIDE });
const sampler = new ViewSampler(new Workspace());
const web = webSupplies((hash) => `/api/models/${hash}`);
const supplies: Supplies = { ...web, visionModel: remembering(1, String, (hash: string) => web.visionModel(hash)) };
const vaeOf = remembering(1, String, async (hash: string) => new Vae(await supplies.visionModel(hash)));
const drawingOf = remembering(DRAWINGS_KEPT, marksKey, (recipe: CreatureRecipe) => draw(recipe, supplies));
let held: Drawing;

function inkImage(levels: Float32Array): ImageData {
  const image = new ImageData(VIEW_SIDE, VIEW_SIDE);
  image.data.fill(255);
  for (let i = 0; i < VIEW_AREA; i++) image.data.fill(255 * (1 - levels[i]), 4 * i, 4 * i + 3);
  return image;
}

const api = {
  record(recipe: CreatureRecipe): Promise<Recording> {
    return record(recipe, supplies);
  },

  /** The finished painting, `side` pixels on its longer side. */
  async paint(recipe: CreatureRecipe, side: number): Promise<Painted> {
    return paint(await drawingOf(recipe), recipe.style, side);
  },

  /** Takes the drawing whose first `count` marks the calls below are about. */
  hold(drawing: Drawing): void {
    held = drawing;
  },

  show(style: Style | undefined, side: number, count: number): Painted {
    return paint(held, style, side, count);
  },

  score(count: number): Scores {
    const drawing = { ...held, marks: sliceMarks(held.marks, 0, count) };
    const { fitness, coverage, ic, pc } = measureDrawing(
      drawing,
      'fitness',
      judgedSize(held),
      inkOn(held.background),
    ).scores;
    return { fitness, coverage, ic, pc };
  },

  async sight(model: string, gaze: Gaze, count: number): Promise<Record<'view' | 'reconstruction', ImageData>> {
    const vae = await vaeOf(model);
    examine(eyeEasel.show(held, undefined, count), 'dark', (picture) => sampler.show(picture.inkLevels()));
    sampler.sample(gaze).forEach((level, i) => (vae.views[i] = level / VIEW_UNIT));
    vae.forward();
    return { view: inkImage(vae.views), reconstruction: inkImage(vae.reconstructions()) };
  },
};

export type CreatureWorker = typeof api;
expose(api);
