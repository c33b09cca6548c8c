import { type Drawing, sliceMarks } from './drawing.js';
import type { Page } from './page.js';
import { Raster } from './raster.js';

/** Shows drawings at any stage of their making. Going forward in one drawing paints only the new marks. */
export class Easel {
  private readonly raster: Raster;
  private drawing: Drawing | undefined;
  private count: number = 0;

  constructor(page: Page) {
    this.raster = new Raster(page);
  }

  /** The drawing with its first `count` marks. The pixels are used again by the next call. */
  show(drawing: Drawing, count: number = drawing.marks.x.length): Raster {
    if (drawing !== this.drawing || count < this.count) {
      this.raster.prime(drawing);
      this.drawing = drawing;
      this.count = 0;
    }
    this.raster.paint(sliceMarks(drawing.marks, this.count, count));
    this.count = count;
    return this.raster;
  }
}
