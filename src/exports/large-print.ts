// A large print in a textured medium is painted on several cores, which take its tiles in turn.
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import type { Drawing } from '../drawing/drawing.js';
import type { Page } from '../drawing/page.js';
import type { Pixels } from '../drawing/raster.js';
import { rasterise } from '../media/easel.js';
import type { Style } from '../media/style.js';
import { Tiling, needsTiles } from '../media/tiling.js';
import { pluginsFor } from '../recipe/plugins.js';
import { Pool } from '../workers/pool.js';

/** A thread takes time to start, and holds its own copy of the marks, so it must have enough to do. */
const PIXELS_A_THREAD = 6e6;

export interface SharedPrint {
  drawing: Drawing;
  style: Style;
  page: Page;
  pixels: Pixels;
  /** The number of the first tile that no thread has taken. */
  nextTile: Int32Array;
}

export function paintShare({ drawing, style, page, pixels, nextTile }: SharedPrint): void {
  new Tiling(drawing, style, page, pixels).paintSome(() => Atomics.add(nextTile, 0, 1));
}

/** The same pixels as `rasterise` gives. Within a thread of a pool, the other cores are busy already. */
export async function rasterisePrint(drawing: Drawing, page: Page, style: Style = {}): Promise<Pixels> {
  const { width, height } = page;
  const threads = Math.min(availableParallelism(), Math.floor((width * height) / PIXELS_A_THREAD));
  if (threads < 2 || !isMainThread || !needsTiles(style) || pluginsFor({ medium: style.medium })) {
    return rasterise(drawing, page, style);
  }

  const pixels = { width, height, data: new Uint8Array(new SharedArrayBuffer(4 * width * height)) };
  const print = { drawing, style, page, pixels, nextTile: new Int32Array(new SharedArrayBuffer(4)) };
  await using pool = new Pool(threads);
  const shares = Array.from({ length: threads }, () => pool.run('paintPrint', print));
  await Promise.all(shares);
  return pixels;
}
