import { Workspace } from '../kernels/workspace.js';
import { check } from '../settings/check.js';
import { group, wholeNumber } from '../settings/fields.js';
import type { Colour, Drawing, Marks } from './drawing.js';

export const LONGEST_SIDE = 16384;

export interface Size {
  width: number;
  height: number;
}

/** Opaque 8-bit sRGB pixels, four bytes each (RGBA), row by row. */
export interface Pixels extends Size {
  data: Uint8Array;
}

/** All of a drawing but its marks. */
export type Ground = Omit<Drawing, 'marks'>;

const sizeSchema = group({ width: wholeNumber(1, LONGEST_SIDE), height: wholeNumber(1, LONGEST_SIDE) });

/** Pixels that marks are painted on. A drawing's bounds are centred in them, as large as fits. */
export class Raster implements Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  private readonly workspace: Workspace;
  private scale: number = 1;
  private originX: number = 0;
  private originY: number = 0;
  private background: Colour = 0;
  private darken: boolean = false;

  constructor({ width, height }: Size, workspace?: Workspace) {
    check(sizeSchema, { width, height }, (side) => `The picture's ${side}`);
    this.width = width;
    this.height = height;
    this.workspace = workspace ?? new Workspace(width * height * 4);
    this.data = this.workspace.take(Uint8Array, width * height * 4);
  }

  /** Starts a drawing: lays its background, and fits its bounds to the pixels. */
  prime({ bounds, background, blend }: Ground): this {
    this.scale = Math.min(this.width / bounds.width, this.height / bounds.height);
    this.originX = this.width / 2 - (bounds.left + bounds.width / 2) * this.scale;
    this.originY = this.height / 2 - (bounds.top + bounds.height / 2) * this.scale;
    this.background = background;
    this.darken = blend === 'darken';
    const { buffer, byteOffset } = this.data;
    const words = new Uint32Array(buffer, byteOffset, this.width * this.height);
    new DataView(buffer, byteOffset).setUint32(0, background | 0xff);
    words.fill(words[0]);
    return this;
  }

  paintMark(x: number, y: number, radius: number, colour: Colour): void {
    const { data, width, height, scale, originX, originY, darken, background } = this;
    this.workspace.kernels.paintDisc(
      data.byteOffset,
      width,
      height,
      originX + x * scale,
      originY + y * scale,
      radius * scale,
      colour,
      darken,
      background,
    );
  }

  paint({ x, y, radius, colour }: Marks): this {
    for (let i = 0; i < x.length; i++) this.paintMark(x[i], y[i], radius[i], colour[i]);
    return this;
  }
}

/** The drawing as pixels. A single number is the side of a square. */
export function rasterise(drawing: Drawing, size: Size | number): Pixels {
  const raster = new Raster(typeof size === 'number' ? { width: size, height: size } : size);
  const { width, height, data } = raster.prime(drawing).paint(drawing.marks);
  return { width, height, data };
}
