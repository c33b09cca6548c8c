// The fields that the sand's kernels work in. src/kernels/assembly/sand-fields.ts says what each holds.
import { TILE_AREA, type Tile } from './tile.js';

const NAMES = ['height', 'scrape', 'dryness', 'relief', 'tone', 'lumps', 'shadow', 'shade'] as const;
/** Those without a name here are the kernels' own. */
const COUNT = 22;

export interface SandFields extends Record<(typeof NAMES)[number], Float32Array> {
  /** Every field, one after another. */
  all: Float32Array;
}

export function takeFields(tile: Tile): SandFields {
  const { buffer, byteOffset, length } = tile.integers(COUNT * TILE_AREA);
  const all = new Float32Array(buffer, byteOffset, length);
  const named = NAMES.map((name, i) => [name, all.subarray(i * TILE_AREA, (i + 1) * TILE_AREA)]);
  return { all, ...Object.fromEntries(named) } as SandFields;
}
