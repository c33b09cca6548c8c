// One pass of fractal decoding. The layout is in fractal-code.ts.
import {
  CELLS,
  CODE_BYTES,
  RANGES,
  applyContrast,
  contrastOf,
  get,
  pixelOf,
  put,
  readDomain,
  sourceCell,
} from './fractal-code';

const block = memory.data(CELLS * 4, 16);

/** Rebuilds every range of `next` from `previous`, in unclamped integers. */
export function decodeFractalPass(code: usize, previous: usize, next: usize): void {
  for (let range = 0; range < RANGES; range++) {
    const mean = load<i32>(code + range * CODE_BYTES);
    const choice = load<i32>(code + range * CODE_BYTES, 4);
    const contrast = contrastOf(choice & 7);
    readDomain(previous, choice >> 6, block);
    for (let cell = 0; cell < CELLS; cell++) {
      const value = get(block, inline.always(sourceCell((choice >> 3) & 7, cell)));
      put(next, inline.always(pixelOf(range, cell)), applyContrast(contrast, value) + mean);
    }
  }
}
