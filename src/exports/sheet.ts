import { inkOn } from '../critic/ink.js';
import { isDark } from '../drawing/colour.js';
import type { Colour } from '../drawing/drawing.js';
import { numeral } from '../drawing/numerals.js';
import { withLongerSide } from '../drawing/page.js';
import { type Pixels, Raster } from '../drawing/raster.js';
import { rasterise } from '../media/easel.js';
import { groundOf } from '../media/style.js';
import type { Artwork } from '../recipe/draw.js';
import { clamp } from '../math/functions.js';
import { writeWholeBy } from '../files/files.js';
import { toPixels, toSharp } from '../files/images.js';

const GUTTER = 16;
const LABEL_HEIGHT = 30;
/** A styled thumbnail is painted this many times as large and then shrunk, as bristles and threads are finer than its pixels. */
const OVERSAMPLING = 2;

export interface Thumbnail extends Pixels {
  ground: Colour;
}

/** An artwork in its style, and opaque: in place of a transparent ground it has white, or black if the drawing's own is dark. */
export function thumbnailOf({ recipe: { style }, drawing }: Artwork, side: number): Thumbnail {
  const ground = groundOf(drawing, style);
  const size = withLongerSide(drawing.bounds, side);
  const times = style ? OVERSAMPLING : 1;
  const large = rasterise(drawing, { width: times * size.width, height: times * size.height }, style);
  return { ...size, data: toPixels({ ...large, channels: 4 }, size, inkOn(ground)).data, ground };
}

/** The longer side of a thumbnail on a sheet of `count`. */
export function thumbnailSide(count: number): number {
  return clamp(Math.round(2400 / Math.ceil(Math.sqrt(count))), 160, 480);
}

/** Writes a contact sheet: thumbnails of one size in a grid, each above its seed. */
export async function writeSheet(path: string, entries: { seed: number; thumbnail: Thumbnail }[]): Promise<void> {
  const { width, height, ground } = entries[0].thumbnail;
  const columns = Math.ceil(Math.sqrt(entries.length));
  const [pitchX, pitchY] = [Math.max(width, 5 * LABEL_HEIGHT) + GUTTER, height + LABEL_HEIGHT + GUTTER];
  const [card, lettering] = isDark(ground) ? [0x303030ff, 0xe0e0e0ff] : [0xd8d8d8ff, 0x202020ff];
  const size = { width: columns * pitchX + GUTTER, height: Math.ceil(entries.length / columns) * pitchY + GUTTER };
  const sheet = new Raster(size).prime({ bounds: { left: 0, top: 0, ...size }, background: card, blend: 'over' });

  const paste = (pixels: Pixels, left: number, top: number): void => {
    for (let y = 0; y < pixels.height; y++) {
      sheet.data.set(
        pixels.data.subarray(y * pixels.width * 4, (y + 1) * pixels.width * 4),
        ((top + y) * sheet.width + left) * 4,
      );
    }
  };
  entries.forEach(({ seed, thumbnail }, index) => {
    const [left, top] = [GUTTER + (index % columns) * pitchX, GUTTER + Math.floor(index / columns) * pitchY];
    paste(thumbnail, left, top);
    paste(
      rasterise(numeral(seed, lettering, card), { width: pitchX - GUTTER, height: LABEL_HEIGHT }),
      left,
      top + height,
    );
  });
  await writeWholeBy(path, (partial) => toSharp(sheet).png().toFile(partial));
}
