// Which way a picture's forms run at each place, by its structure tensor.
import type { Size } from '../../drawing/page.js';
import { clamp } from '../../math/functions.js';

/** A block of so many cells a side shares one direction, which its neighbours have a say in. */
const BLOCK = 3;
const SMOOTHINGS = 3;
/** Where a picture is flatter than a squared slope of this, strokes lean like a right-handed hatching. */
const FLAT = 0.0012;

function smoothed(values: Float32Array, { width, height }: Size): Float32Array {
  const at = (x: number, y: number): number => values[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)];
  return values.map((value, block) => {
    const [x, y] = [block % width, Math.floor(block / width)];
    return (value + at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1)) / 5;
  });
}

export class Contours {
  private readonly blocks: Size;
  /** The cosine and the sine of twice the angle at which each block's contours run. */
  private readonly cosines: Float32Array;
  private readonly sines: Float32Array;

  /** `lightness` has a value for each cell of a grid. */
  constructor(lightness: Float32Array, { width, height }: Size) {
    this.blocks = { width: Math.ceil(width / BLOCK), height: Math.ceil(height / BLOCK) };
    let cosines: Float32Array = new Float32Array(this.blocks.width * this.blocks.height);
    let sines: Float32Array = cosines.slice();
    for (let y = 2; y < height - 2; y++) {
      for (let x = 2; x < width - 2; x++) {
        const across = lightness[y * width + x + 2] - lightness[y * width + x - 2];
        const down = lightness[(y + 2) * width + x] - lightness[(y - 2) * width + x];
        const block = this.blockAt(x, y);
        cosines[block] += (down * down - across * across) / (BLOCK * BLOCK);
        sines[block] -= (2 * across * down) / (BLOCK * BLOCK);
      }
    }
    for (let pass = 0; pass < SMOOTHINGS; pass++) {
      [cosines, sines] = [smoothed(cosines, this.blocks), smoothed(sines, this.blocks)];
    }
    const lengths = cosines.map(
      (cosine, block) => Math.sqrt(cosine * cosine + (sines[block] - FLAT) * (sines[block] - FLAT)) || 1,
    );
    this.cosines = cosines.map((cosine, block) => cosine / lengths[block]);
    this.sines = sines.map((sine, block) => (sine - FLAT) / lengths[block]);
  }

  /** How well a heading of length 1 follows the contours at a cell: 1 along them, and 0 across. */
  agreement(column: number, row: number, x: number, y: number): number {
    const block = this.blockAt(column, row);
    return 0.5 + 0.5 * (this.cosines[block] * (x * x - y * y) + this.sines[block] * 2 * x * y);
  }

  private blockAt(column: number, row: number): number {
    return ((row / BLOCK) | 0) * this.blocks.width + ((column / BLOCK) | 0);
  }
}
