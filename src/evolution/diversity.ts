import type { Drawing } from '../drawing/drawing.js';
import { examine } from '../critic/critic.js';
import { Raster } from '../drawing/raster.js';
import { sum } from '../math/functions.js';

const SIDE = 256;
const CELLS = 16;

export const DIVERSITY_DEFINITION =
  'Each painting is reduced to its ink in a 16 x 16 grid. Diversity is one minus the mean cosine similarity of all pairs of such grids: 0 if the ink always lies in the same places, and 1 if no two paintings share a cell.';

let raster: Raster | undefined;

/** Where a painting's ink lies, as a vector of length 1. A bare canvas has none. */
export function inkMap(drawing: Drawing): Float64Array | undefined {
  raster ??= new Raster({ width: SIDE, height: SIDE });
  const map = new Float64Array(CELLS * CELLS);
  examine(raster.prime(drawing).paint(drawing.marks), 'dark', (picture) => {
    const cellOf = (pixel: number): number => Math.floor((pixel * CELLS) / SIDE);
    picture.inkLevels().forEach((ink, i) => (map[cellOf(Math.floor(i / SIDE)) * CELLS + cellOf(i % SIDE)] += ink));
  });
  const length = Math.sqrt(sum(map.map((ink) => ink * ink)));
  return length > 0 ? map.map((ink) => ink / length) : undefined;
}

/** It is `null` with fewer than two paintings that have ink. */
export function diversity(maps: readonly (Float64Array | undefined)[]): number | null {
  const inked = maps.filter((map) => map !== undefined);
  if (inked.length < 2) return null;
  // The squared length of a sum of n unit vectors is n, plus the cosine of every ordered pair.
  const total = inked.reduce((a, b) => a.map((value, i) => value + b[i]));
  return Math.max(
    0,
    1 - (sum(total.map((value) => value * value)) - inked.length) / (inked.length * (inked.length - 1)),
  );
}
