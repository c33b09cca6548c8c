import type { Colour } from '../../drawing/drawing.js';

export const PART_COLOURS = { torso: 0x2743c4ff, limb: 0x5f79e6ff, brush: 0xf0662bff };

/** The colour of a body's part, in films and in 3D. `brushes` are the parts that carry ink. */
export function partColour(part: number, brushes: readonly number[]): Colour {
  return brushes.includes(part) ? PART_COLOURS.brush : part === 0 ? PART_COLOURS.torso : PART_COLOURS.limb;
}
