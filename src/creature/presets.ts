// Ways to paint. Each has a creature that was evolved for it, in recipe/painters.
import * as z from 'zod';
import type { styleSettings } from '../media/style.js';
import { InputError, listOf } from '../settings/errors.js';
import { keyOf } from '../settings/fields.js';
import { PICTURE_BRUSHES } from './brushes/brushes.js';
import type { CreatureSettings, creatureSettings } from './settings.js';

export interface PaintingPreset {
  /** What a creature of the user's own brings with it, in place of these. */
  animal: { body: string } & Pick<z.input<typeof creatureSettings>, 'vision' | 'tickRate'>;
  settings: z.input<typeof creatureSettings>;
  style: z.input<typeof styleSettings>;
  /** What it is evolved for. */
  objective: string;
  /** For how long, if it takes longer than most. */
  generations?: number;
  /** What a run takes in place of `settings`, where a whole painting would be too slow. */
  practice?: z.input<typeof creatureSettings>;
}

const TRIPOD = { body: 'tripod', vision: 'compass', tickRate: 10 } as const;

/** What the presets that paint a picture share. They have one creature. */
const PORTRAITIST = {
  animal: { body: 'quadruped', vision: 'shortfall', tickRate: 10 },
  settings: { walls: 5.4, reach: 3, swing: 3, damping: 0.08, hatching: 0.75 },
  objective: 'likeness',
  generations: 100,
  practice: { seconds: 30, walls: 4.8, reach: 2, coats: [{ size: 1.3, opacity: 0.6, hatching: 0.5 }] },
} as const;

export const PAINTING_PRESETS = {
  thicket: {
    animal: { ...TRIPOD, body: 'urchin' },
    settings: {
      brush: 'pour',
      swing: 2,
      damping: 0.2,
      reach: 1.6,
      aspect: 1.5,
      walls: 4.6,
      seconds: 290,
      palette: '#2b2622,#7f9493,#b8692c,#f3eee0,#d9a441,#14120f',
      coats: [
        { drops: 4, size: 0.9, share: 0.7, reach: 2.4 },
        { drops: 5, size: 2.4, reach: 1.6 },
        { drops: 4, size: 1.7, share: 0.8, reach: 1.9 },
        { drops: 6, size: 2.1, share: 1.3, reach: 1.9 },
        { drops: 3, size: 1, share: 0.5, reach: 2.4 },
        { drops: 6, size: 2.1, share: 1.2, reach: 2.2 },
      ],
    },
    style: { medium: 'enamel' },
    objective: 'evenness',
  },
  enso: {
    animal: TRIPOD,
    settings: {
      brush: 'trail',
      swing: 1.1,
      damping: 0.3,
      reach: 2.1,
      flow: 3.5,
      walls: 2,
      enclosure: 'round',
      seconds: 26,
      palette: '#3a4048,#14130f,#b3261e',
      coats: [
        { opacity: 0.12, size: 2.4 },
        { size: 2, share: 1.1, reach: 0.95 },
        { size: 0.45, share: 0.7, flow: 0.2, reach: 0.8 },
      ],
    },
    style: { medium: 'ink' },
    objective: 'circling',
    generations: 80,
  },
  cursive: {
    animal: { ...TRIPOD, body: 'urchin' },
    settings: {
      brush: 'trail',
      swing: 1,
      damping: 0.35,
      reach: 2.5,
      aspect: 0.7,
      walls: 3,
      seconds: 62,
      palette: '#5a646c,#30343a,#12110e,#b3261e',
      coats: [
        { opacity: 0.09, size: 2.4, reach: 1.7, flow: 2 },
        { opacity: 0.3, size: 0.7, reach: 1.6, flow: 1.8, drops: 2, share: 1.7 },
        { size: 0.9, reach: 1.5, flow: 1.8, drops: 3, share: 2.3 },
        { size: 0.2, share: 0.7, reach: 1.4, flow: 1.5 },
      ],
    },
    style: { medium: 'ink' },
    objective: 'sweep',
  },
  peonies: {
    animal: TRIPOD,
    settings: {
      brush: 'trail',
      swing: 1.6,
      damping: 0.3,
      reach: 0.8,
      flow: 0.6,
      aspect: 1.25,
      walls: 3.6,
      seconds: 200,
      palette: '#a9bf7a,#3f7f72,#f7c260,#f4906a,#e0446d,#8a1c4a',
      coats: [
        { opacity: 0.4, size: 1.6, drops: 3, reach: 1.8, share: 0.7 },
        { opacity: 0.5, size: 0.8, drops: 3, share: 0.6, reach: 2 },
        { opacity: 0.5, size: 1.7, drops: 2 },
        { opacity: 0.45, size: 1.5, drops: 3, share: 1.3 },
        { opacity: 0.45, size: 1.1, drops: 3, share: 1.3, reach: 0.85 },
        { size: 0.4, opacity: 0.7, drops: 3, share: 0.7, reach: 0.7 },
      ],
    },
    style: { medium: 'wash' },
    objective: 'curl',
  },
  regatta: {
    animal: TRIPOD,
    settings: {
      brush: 'trail',
      swing: 1.1,
      damping: 0.3,
      reach: 3.2,
      aspect: 1.4,
      walls: 3.4,
      seconds: 100,
      palette: '#f2c14e,#6fc3d6,#e8603c,#1f62b0,#16244f',
      coats: [
        { size: 3.4, opacity: 0.7, drops: 3 },
        { size: 3.6, opacity: 0.7, drops: 3, share: 1.2 },
        { size: 1.1, drops: 2, share: 0.6 },
        { size: 1.7, opacity: 0.8, drops: 3 },
        { size: 0.35, drops: 3 },
      ],
    },
    style: { medium: 'wash' },
    objective: 'sweep',
  },
  corona: {
    animal: TRIPOD,
    settings: {
      brush: 'trail',
      swing: 1.1,
      damping: 0.5,
      reach: 2.1,
      flow: 100,
      walls: 2,
      enclosure: 'round',
      seconds: 560,
      palette: '#e0a030,#c8452c,#1f7a8c,#14213d',
      coats: [{ reach: 0.45, share: 0.6 }, { reach: 0.8, share: 0.8 }, { reach: 1.1 }, { reach: 1.45, share: 1.3 }],
    },
    style: { medium: 'line' },
    objective: 'circling',
  },
  gilt: {
    animal: TRIPOD,
    settings: {
      brush: 'pour',
      swing: 1.1,
      damping: 0.25,
      reach: 1.9,
      walls: 2,
      enclosure: 'round',
      seconds: 380,
      palette: '#16305a,#2f6f8f,#b9862a,#ecc970,#f8f3e4',
      coats: [
        { size: 3.5, drops: 2, reach: 1.25 },
        { size: 1.5, drops: 2, reach: 1.1 },
        { size: 1.4, drops: 2, share: 1.3 },
        { size: 0.8, drops: 2, reach: 0.85 },
        { size: 0.5, share: 0.5, reach: 0.7 },
      ],
    },
    style: { medium: 'enamel', ground: '#0a0f1c' },
    objective: 'circling',
  },
  ribbons: {
    animal: TRIPOD,
    settings: {
      brush: 'trail',
      swing: 1.2,
      damping: 0.25,
      reach: 2.4,
      flow: 2,
      aspect: 0.75,
      walls: 3.6,
      seconds: 100,
      palette: '#e9b8a4,#1f7a74,#f0a81e,#d8402a,#17203a',
      coats: [
        { size: 4, drops: 3 },
        { size: 2, drops: 2 },
        { size: 1.5, drops: 2 },
        { size: 0.9, drops: 2 },
        { size: 0.3, drops: 2 },
      ],
    },
    style: { medium: 'enamel', ground: '#efe6d2' },
    objective: 'evenness',
  },
  portrait: {
    ...PORTRAITIST,
    settings: {
      ...PORTRAITIST.settings,
      brush: 'sketch',
      seconds: 1400,
      palette: '#15130f',
      // Broad strokes are short, since long ones run dry in ink and the reflex does not see that.
      coats: [
        { size: 2.4, opacity: 0.09, drops: 12, share: 0.3, flow: 0.26, hatching: 0.8 },
        { size: 1.1, opacity: 0.22, drops: 20, share: 0.6, flow: 0.17 },
        { size: 0.5, opacity: 0.6, drops: 32, share: 1.6, flow: 0.17, hatching: 0.9 },
        { size: 0.22, opacity: 0.9, drops: 32, share: 2.8, flow: 1.5, hatching: 0.5 },
      ],
    },
    style: { medium: 'ink' },
  },
  scribble: {
    ...PORTRAITIST,
    settings: {
      ...PORTRAITIST.settings,
      brush: 'scribble',
      seconds: 1200,
      palette: '#14161f',
      coats: [
        { drops: 32, hatching: 0.8 },
        { drops: 32, hatching: 0, share: 1.5 },
      ],
    },
    style: { medium: 'line' },
  },
  watercolour: {
    ...PORTRAITIST,
    settings: {
      ...PORTRAITIST.settings,
      brush: 'sketch',
      photoColours: true,
      seconds: 800,
      coats: [
        { size: 4, opacity: 0.35, drops: 8, share: 0.5, hatching: 0.5 },
        { size: 2.2, opacity: 0.35, drops: 12 },
        { size: 1, opacity: 0.35, drops: 20, share: 1.5 },
        { size: 0.4, opacity: 0.4, drops: 32, share: 2 },
      ],
    },
    style: { medium: 'wash' },
  },
} satisfies Record<string, PaintingPreset>;

export type PaintingPresetName = keyof typeof PAINTING_PRESETS;

export function defaultPaintingPreset(hasPicture: boolean): PaintingPresetName {
  return hasPicture ? 'portrait' : 'thicket';
}

/** The presets that paint a picture, or those that paint freely. */
export function presetsFor(hasPicture: boolean): PaintingPresetName[] {
  return (Object.keys(PAINTING_PRESETS) as PaintingPresetName[]).filter(
    (name) => PICTURE_BRUSHES.includes(PAINTING_PRESETS[name].settings.brush) === hasPicture,
  );
}

/** Refuses a picture with no brush to paint it, and such a brush with no picture. */
export function requireMatchingBrush({ brush, coats = [] }: CreatureSettings, hasPicture: boolean): void {
  const copying = [brush, ...coats.map((coat) => coat.brush ?? brush)].find((name) => PICTURE_BRUSHES.includes(name));
  if (copying && !hasPicture) throw new InputError(`The brush ${copying} paints a picture; give one with --picture.`);
  if (copying || !hasPicture) return;
  throw new InputError(
    `The brush ${brush} paints no picture; take the preset ${listOf(presetsFor(true))}, or the brush ${listOf(PICTURE_BRUSHES)}.`,
  );
}

export const paintingPresetSetting = z.object({
  preset: keyOf(PAINTING_PRESETS)
    .optional()
    .describe('a way to paint: its brush, coats, canvas and style; thicket by default, or portrait with a picture'),
});
