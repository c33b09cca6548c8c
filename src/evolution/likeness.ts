import { lightnessOf } from '../drawing/colour.js';
import type { Drawing } from '../drawing/drawing.js';
import { type Photo, photoColours } from '../drawing/photo.js';
import type { Point } from '../math/line.js';
import { correlation } from '../math/statistics.js';
import { rasterise } from '../media/easel.js';

const CELLS = 64;
const PIXELS_A_CELL = 4;

/** Pearson's r of the grey levels of a flat drawing and of a photo, in 64 x 64 cells. It is `null` if either is plain. */
export function likeness(drawing: Drawing, photo: Photo): number | null {
  const { bounds } = drawing;
  const { width, height, data } = rasterise(drawing, CELLS * PIXELS_A_CELL);
  const colourAt = photoColours(photo, bounds.width / bounds.height);
  const cells = new Map<number, [...Point, pixels: number]>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [across, down] = [((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height];
    const key = Math.floor(down * CELLS) * CELLS + Math.floor(across * CELLS);
    const cell = cells.get(key) ?? cells.set(key, [0, 0, 0]).get(key)!;
    cell[0] += lightnessOf(((data[4 * pixel] << 24) | (data[4 * pixel + 1] << 16) | (data[4 * pixel + 2] << 8)) >>> 0);
    cell[1] += lightnessOf(colourAt(across, down));
    cell[2]++;
  }
  return correlation(
    [...cells.values()].map(([painted, pictured, pixels]) => [
      Math.round(painted / pixels),
      Math.round(pictured / pixels),
    ]),
  );
}
