import { Workspace } from '../kernels/workspace.js';
import { check } from '../settings/check.js';
import { group, wholeNumber } from '../settings/fields.js';
import type { Colour, Drawing, Marks } from './drawing.js';
import { type Page, type Size, place } from './page.js';

export const LONGEST_SIDE = 16384;

/** 8-bit sRGB pixels, four bytes each (RGBA), row by row, as in a canvas's `ImageData`. */
export interface Pixels extends Size {
  data: Uint8Array | Uint8ClampedArray;
}

/** All of a drawing but its marks. */
export type Ground = Omit<Drawing, 'marks'>;

const sizeSchema = group({ width: wholeNumber(1, LONGEST_SIDE), height: wholeNumber(1, LONGEST_SIDE) });

/** Pixels that marks are painted on. */
export class Raster implements Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  private readonly workspace: Workspace;
  /** The whole pixels in which marks show: where they start in memory, their size, and the placement within them. */
  private window = { start: 0, width: 0, height: 0, scale: 1, originX: 0, originY: 0 };
  private background: Colour = 0;
  private darken: boolean = false;

  constructor(
    private readonly page: Page,
    workspace?: Workspace,
  ) {
    const { width, height } = check(
      sizeSchema,
      { width: page.width, height: page.height },
      (side) => `The picture's ${side}`,
    );
    this.width = width;
    this.height = height;
    this.workspace = workspace ?? new Workspace(width * height * 4);
    this.data = this.workspace.take(Uint8Array, width * height * 4);
  }

  /** Starts a drawing: lays its background, and places its bounds on the page. */
  prime({ bounds, background, blend }: Ground): this {
    const { buffer, byteOffset } = this.data;
    const { scale, originX, originY, window } = place(bounds, this.page);
    const [left, top] = [Math.floor(window.left + 0.49), Math.floor(window.top + 0.49)];
    const start = byteOffset + (top * this.width + left) * 4;
    this.window = {
      start,
      width: this.width - 2 * left,
      height: this.height - 2 * top,
      scale,
      originX: originX - left,
      originY: originY - top,
    };
    this.background = background;
    this.darken = blend === 'darken';
    const words = new Uint32Array(buffer, byteOffset, this.width * this.height);
    new DataView(buffer, byteOffset).setUint32(0, background | 0xff);
    words.fill(words[0]);
    return this;
  }

  paintMark(x: number, y: number, radius: number, colour: Colour): void {
    const { start, width, height, scale, originX, originY } = this.window;
    this.workspace.kernels.paintDisc(
      start,
      this.width,
      width,
      height,
      originX + x * scale,
      originY + y * scale,
      radius * scale,
      colour,
      this.darken,
      this.background,
    );
  }

  paint({ x, y, radius, colour }: Marks): this {
    for (let i = 0; i < x.length; i++) this.paintMark(x[i], y[i], radius[i], colour[i]);
    return this;
  }
}
