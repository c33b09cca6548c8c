// The memory that media work in. A field has a float for each pixel of a tile, row by row, and pixel (i, j) is at (i, j).
// Kernels take four pixels at a time: a group, which is named by its offset in bytes within any field, or within RGBA pixels.
import { all, lesser, plus, scaled, unit } from './lanes';

/** As in media/tile.ts. */
export const STRIDE = 132;
export const ROW: usize = 4 * STRIDE;
export const FIELD: usize = ROW * STRIDE;

// A stencil is the shape of one trace: these fields, one after another. Lengths are in pixels.
/** How far a pixel lies within the edge. Outside, that is negative. */
export const DEPTHS: usize = 0;
/** The trace's radius, opacity and distance from its start, where it is nearest. */
export const RADII: usize = FIELD;
export const OPACITIES: usize = 2 * FIELD;
export const ALONGS: usize = 3 * FIELD;
/** The distance to one side of its middle. */
export const ASIDES: usize = 4 * FIELD;
/** How far it lies rightward plus downward of its middle. */
export const LEES: usize = 5 * FIELD;
/** 1 past either end of the trace, and else 0. */
export const ENDS: usize = 6 * FIELD;
/** Then two 32-bit integers for each row: the first column that was written to, and one past the last. Then a list of groups. */
export const SPANS: usize = 7 * FIELD;
export const GROUPS: usize = SPANS + 2 * ROW;

/** One of the groups that `listGroups` found. */
export function groupOf(stencil: usize, index: i32): usize {
  return load<u32>(stencil + GROUPS + (index << 2));
}

/** The share of a pixel that a trace covers, from the pixel's depth and the trace's radius there. */
export function coverOf(depth: v128, radius: v128): v128 {
  return unit(lesser(plus(depth, all(0.5)), scaled(radius, 2)));
}
