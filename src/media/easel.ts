import type * as z from 'zod';
import { type Drawing, sliceMarks } from '../drawing/drawing.js';
import { type Page, withLongerSide } from '../drawing/page.js';
import { type Pixels, Raster } from '../drawing/raster.js';
import { check } from '../settings/check.js';
import { MEDIA } from './media.js';
import { NO_GROUND, type Style, restyle, styleSettings } from './style.js';
import { Tiling } from './tiling.js';

/** Shows drawings at any stage of their making. Within one drawing and style, it paints only what changes. */
export class Easel {
  private readonly raster: Raster;
  private shown: { drawing: Drawing; style: string; styled: Drawing; tiling?: Tiling; count?: number } | undefined;

  constructor(private readonly page: Page) {
    this.raster = new Raster(page);
  }

  /** The drawing with its first `count` marks. The pixels are used again by the next call. */
  show(drawing: Drawing, style: Style = {}, count: number = drawing.marks.x.length): Raster {
    const { raster } = this;
    if (this.shown?.drawing !== drawing || this.shown.style !== JSON.stringify(style)) {
      const styled = restyle(drawing, style);
      const [medium, isTransparent] = [style.medium ?? 'flat', style.ground === NO_GROUND];
      // Opaque discs can be added to what is there, which is quicker than tiles.
      const tiling =
        medium === 'flat' && !isTransparent
          ? undefined
          : new Tiling(styled, MEDIA[medium], isTransparent, this.page, raster);
      this.shown = { drawing, style: JSON.stringify(style), styled, tiling };
    }
    const { styled, tiling, count: before = Infinity } = this.shown;
    if (tiling) tiling.paint(count, this.shown.count);
    else if (count < before) raster.prime(styled).paint(sliceMarks(styled.marks, 0, count));
    else raster.paint(sliceMarks(styled.marks, before, count));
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
