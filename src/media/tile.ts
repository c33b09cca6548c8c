// Media paint a picture one small square at a time. So a print needs little memory, and a film repaints only what has changed.
import type { Placement } from '../drawing/page.js';
import { type Kernels, Workspace } from '../kernels/workspace.js';

export const TILE_SIDE = 128;
/** A tile has this many more pixels on every side, so that a pixel can look at its neighbours. */
export const HALO = 2;
/** The pixels in a row of any of a tile's arrays, and in all. */
export const STRIDE = TILE_SIDE + 2 * HALO;
export const TILE_AREA = STRIDE * STRIDE;

/** One scale of a texture. `size` is that of its features, in the drawing's units, and `stretch` makes them that much wider. */
export interface Octave {
  size: number;
  /** Its standard deviation. */
  strength: number;
  stretch?: number;
}

export class Tile {
  /** Where its first pixel is on the page, halo included. */
  left: number = 0;
  top: number = 0;
  readonly kernels: Kernels;
  /** RGBA. A medium fills all but the halo. */
  readonly pixels: Uint8ClampedArray;
  private readonly workspace: Workspace = new Workspace(64 * 4 * TILE_AREA);
  private readonly spare: Float32Array = this.workspace.take(Float32Array, 7 * STRIDE);

  constructor(readonly placement: Placement) {
    this.kernels = this.workspace.kernels;
    this.pixels = this.workspace.take(Uint8ClampedArray, 4 * TILE_AREA).fill(255);
  }

  /** A new array with a float for each pixel, `count` times over, which kernels can use. Take these once, and not for each tile. */
  field(count: number = 1): Float32Array {
    return this.workspace.take(Float32Array, count * TILE_AREA);
  }

  integers(length: number): Int32Array {
    return this.workspace.take(Int32Array, length);
  }

  /** The column and the row, not rounded, at which a place in the drawing lies. */
  columnOf(x: number): number {
    return this.placement.originX + x * this.placement.scale - this.left - 0.5;
  }

  rowOf(y: number): number {
    return this.placement.originY + y * this.placement.scale - this.top - 0.5;
  }

  /** How much of features of this size its pixels can show, from 0 to 1. */
  sharpness(size: number): number {
    return Math.min(1, Math.max(0, (size * this.placement.scale - 0.7) / 1.6));
  }

  /** Fills a field with noise that belongs to the drawing, and so is the same at any size. Octaves too fine to show are left out. */
  texture(field: Float32Array, octaves: readonly Octave[], seed: number): Float32Array {
    const { scale } = this.placement;
    field.fill(0);
    octaves.forEach(({ size, strength, stretch = 1 }, i) => {
      const [stepX, stepY] = [1 / (size * stretch * scale), 1 / (size * scale)];
      const amplitude = strength * this.sharpness(size);
      if (amplitude === 0) return;
      // Each octave's lattice is shifted, or they would all be 0 at the same points.
      const [left, top] = [0.37 * i - this.columnOf(0) * stepX, 0.61 * i - this.rowOf(0) * stepY];
      const [to, spare] = [field.byteOffset, this.spare.byteOffset];
      this.kernels.addNoise(to, STRIDE, STRIDE, left, top, stepX, stepY, amplitude, seed + 7919 * i, spare);
    });
    return field;
  }
}
