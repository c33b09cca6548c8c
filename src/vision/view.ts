import type { Pixels } from '../drawing/raster.js';
import type { Workspace } from '../kernels/workspace.js';
import { clamp } from '../math/functions.js';

/** The side of a painting and of a view of it, in pixels. */
export const PAINTING_SIDE = 256;
export const VIEW_SIDE = 64;
export const VIEW_AREA = VIEW_SIDE * VIEW_SIDE;
/** A view's levels are in fixed point: this stands for 1. Full ink is 1,020. */
export const VIEW_UNIT = 1024;

/** The side of the square that each eye sees, as a share of the canvas's. Narrow sees 6.5% of the area. */
export const SPANS = { wide: 1, narrow: Math.sqrt(0.065) };

/** Where an eye looks. Lengths are shares of the canvas's side, from its top left corner. */
export interface Gaze {
  x: number;
  y: number;
  /** The unit vector on the canvas that is up in the view. */
  upX: number;
  upY: number;
  span: number;
}

/** Takes turned and zoomed views of a painting, for creatures and for training alike. */
export class ViewSampler {
  /** The last view taken. */
  readonly view: Int16Array;
  private readonly pyramid: Uint8Array;
  private readonly ink: Uint8Array;

  constructor(private readonly workspace: Workspace) {
    this.view = workspace.take(Int16Array, VIEW_AREA);
    this.pyramid = workspace.take(Uint8Array, workspace.kernels.pyramidBytes());
    this.ink = workspace.take(Uint8Array, PAINTING_SIDE * PAINTING_SIDE);
  }

  /** Shows it a painting, as ink levels. */
  show(ink: Uint8Array): void {
    this.ink.set(ink);
    this.workspace.kernels.fillPyramid(this.pyramid.byteOffset, this.ink.byteOffset);
  }

  /** Takes in a new mark from pixels in the same workspace. Lengths are shares of the canvas's side. */
  notice(pixels: Pixels, x: number, y: number, radius: number): void {
    const reach = radius + 1 / PAINTING_SIDE;
    this.workspace.kernels.refreshPyramid(
      this.pyramid.byteOffset,
      pixels.data.byteOffset,
      pixelAt(x - reach),
      pixelAt(y - reach),
      pixelAt(x + reach),
      pixelAt(y + reach),
    );
  }

  sample({ x, y, upX, upY, span }: Gaze): Int16Array {
    const step = (span * PAINTING_SIDE) / VIEW_SIDE;
    // Bilinear sampling aliases when it skips pixels, so it reads the copy whose pixels are nearest the step in size.
    const level = step < Math.SQRT2 ? 0 : step < 2 * Math.SQRT2 ? 1 : 2;
    this.workspace.kernels.sampleView(
      this.pyramid.byteOffset,
      level,
      this.view.byteOffset,
      x * PAINTING_SIDE,
      y * PAINTING_SIDE,
      -upY * step,
      upX * step,
    );
    return this.view;
  }
}

function pixelAt(share: number): number {
  return clamp(Math.floor(share * PAINTING_SIDE), 0, PAINTING_SIDE - 1);
}
