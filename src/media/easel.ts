import type * as z from 'zod';
import { type Drawing, sliceMarks } from '../drawing/drawing.js';
import { type Page, withLongerSide } from '../drawing/page.js';
import { type Pixels, Raster } from '../drawing/raster.js';
import { check } from '../settings/check.js';
import { type Style, restyle, styleSettings } from './style.js';
import { Tiling, needsTiles } from './tiling.js';

/** Shows drawings at any stage of their making. Within one drawing and style, it paints only what changes. */
export class Easel {
  private readonly raster: Raster;
  private shown: { drawing: Drawing; style: string; subject: Tiling | Drawing; count?: number } | undefined;

  constructor(private readonly page: Page) {
    this.raster = new Raster(page);
  }

  /** The drawing with its first `count` marks. The pixels are used again by the next call. */
  show(drawing: Drawing, style: Style = {}, count: number = drawing.marks.x.length): Raster {
    const { raster } = this;
    if (this.shown?.drawing !== drawing || this.shown.style !== JSON.stringify(style)) {
      const subject = needsTiles(style) ? new Tiling(drawing, style, this.page, raster) : restyle(drawing, style);
      this.shown = { drawing, style: JSON.stringify(style), subject };
    }
    const { subject, count: before = Infinity } = this.shown;
    if (subject instanceof Tiling) subject.paint(count, this.shown.count);
    else if (count < before) raster.prime(subject).paint(sliceMarks(subject.marks, 0, count));
    else raster.paint(sliceMarks(subject.marks, before, count));
    this.shown.count = count;
    return raster;
  }
}

/** The drawing as pixels, in the form that `ImageData` takes. A single number is their longer side. Without a style it is flat. */
export function rasterise(
  drawing: Drawing,
  page: Page | number,
  style: z.input<typeof styleSettings> = {},
): Pixels & { data: Uint8ClampedArray<ArrayBuffer> } {
  const easel = new Easel(typeof page === 'number' ? withLongerSide(drawing.bounds, page) : page);
  const { width, height, data } = easel.show(drawing, check(styleSettings, style, 'The style'));
  return { width, height, data: new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length) };
}
