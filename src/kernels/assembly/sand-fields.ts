// What the kernels of the sand medium share.
// Layout: `fields` points to square fields of floats, one after another in the order below, with STRIDE pixels in a row.
// Pixel (i, j) is at (i, j), and all lengths are in pixels. Colours are in linear light.
// src/media/sand-fields.ts lists the same fields.
import { FIELD, STRIDE } from './tile';

/** The ground's height, how scraped it is from 0 to 1, and how much paler than usual. */
export const HEIGHT: usize = 0;
export const SCRAPE: usize = FIELD;
export const DRYNESS: usize = 2 * FIELD;
/** The height of grains and how much paler they are, on the ground and on pellets alike. */
export const RELIEF: usize = 3 * FIELD;
export const TONE: usize = 4 * FIELD;
/** Added to the radius of a pellet, and to the height of scraped ground. */
export const LUMPS: usize = 5 * FIELD;
/** How much of the sun is hidden from the ground, from 0 to 1, and the sum of what hides the sky. */
export const SHADOW: usize = 6 * FIELD;
export const SHADE: usize = 7 * FIELD;
/** The height of ridges, the share of the pixel that they cover, and their red, green and blue times that share. */
export const RIDGE: usize = 8 * FIELD;
export const RIDGE_COVER: usize = 9 * FIELD;
export const RIDGE_COLOUR: usize = 10 * FIELD;
/** The same for pellets, and then their normal's x and y. All of these are times the cover. */
export const TOP: usize = 13 * FIELD;
export const COVER: usize = 14 * FIELD;
export const COLOUR: usize = 15 * FIELD;
export const NORMAL_X: usize = 18 * FIELD;
export const NORMAL_Y: usize = 19 * FIELD;
export const TOP_SHADOW: usize = 20 * FIELD;
export const TOP_SHADE: usize = 21 * FIELD;

/** The way to the sun, which is low in the upper left. */
export const SUN_X: f32 = -0.6;
export const SUN_Y: f32 = -0.52;
export const SUN_Z: f32 = 0.608;

export function atLeast(a: v128, least: f32): v128 {
  return f32x4.pmax(a, f32x4.splat(least));
}

export function squares(x: v128, y: v128): v128 {
  return f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y));
}

export function raiseTo(at: usize, least: v128): void {
  v128.store(at, f32x4.pmax(v128.load(at), least));
}

/** How far the four pixels from this column on are to the right of x. */
export function rightOf(x: f32, column: i32): v128 {
  return f32x4.add(f32x4.splat(<f32>column - x), f32x4(0, 1, 2, 3));
}

/** The first row or column from here on, and the last up to here. */
export function firstFrom(place: f32): i32 {
  return <i32>ceil(min<f32>(max<f32>(place, 0), <f32>STRIDE));
}

export function lastUpTo(place: f32): i32 {
  return <i32>floor(max<f32>(min<f32>(place, <f32>(STRIDE - 1)), -4));
}

export function pixelAt(fields: usize, column: i32, row: i32): usize {
  return fields + ((<usize>(row * STRIDE + column)) << 2);
}

// Exported here, since the compiler warns of a function that is declared as an export and takes a vector.
