// A 256 x 256 ink image with copies at a half and a quarter of its side, and views sampled from them.
// Layout: three levels of LEVEL_BYTES, one byte a pixel, rows STRIDE apart. A bare border, two pixels wide, surrounds
// each image, so a sample beyond the edge reads bare canvas once its position is clamped.
import { writeLuminance } from './luminance';

const SIDE = 256;
const LEVELS = 3;
const BORDER = 2;
const STRIDE = 272;
const LEVEL_BYTES = STRIDE * (SIDE + 2 * BORDER);
const ORIGIN = BORDER * STRIDE + BORDER;
const VIEW = 64;
/** Positions are fixed point, with 16 bits of fraction. */
const ONE: f64 = 65536;

export function pyramidBytes(): i32 {
  return LEVELS * LEVEL_BYTES;
}

/** Brings the smaller copies up to date with a rectangle of the largest. */
function shrink(pyramid: usize, left: i32, top: i32, right: i32, bottom: i32): void {
  for (let level = 1; level < LEVELS; level++) {
    const image = pyramid + level * LEVEL_BYTES + ORIGIN;
    for (let y = top >> level; y <= bottom >> level; y++) {
      for (let x = (left >> level) & ~7; x <= right >> level; x += 8) {
        const above = image - LEVEL_BYTES + 2 * (y * STRIDE + x);
        const sums = i16x8.add(
          i16x8.extadd_pairwise_i8x16_u(v128.load(above)),
          i16x8.extadd_pairwise_i8x16_u(v128.load(above, STRIDE)),
        );
        const means = i16x8.shr_u(i16x8.add(sums, i16x8.splat(2)), 2);
        v128.store64_lane(image + y * STRIDE + x, i8x16.narrow_i16x8_u(means, means), 0);
      }
    }
  }
}

/** Reads the ink of a rectangle of 256 x 256 RGBA pixels into the pyramid. The bounds are inclusive. */
export function refreshPyramid(pyramid: usize, pixels: usize, left: i32, top: i32, right: i32, bottom: i32): void {
  const from = left & ~7;
  for (let y = top; y <= bottom; y++) {
    writeLuminance(pixels + (y * SIDE + from) * 4, pyramid + ORIGIN + y * STRIDE + from, right + 1 - from, true);
  }
  shrink(pyramid, from, top, right, bottom);
}

/** Fills the pyramid from 256 x 256 ink levels. */
export function fillPyramid(pyramid: usize, ink: usize): void {
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x += 16) v128.store(pyramid + ORIGIN + y * STRIDE + x, v128.load(ink + y * SIDE + x));
  }
  shrink(pyramid, 0, 0, SIDE - 1, SIDE - 1);
}

/** The whole parts of eight positions, clamped into the border. */
function wholes(first: v128, second: v128, last: v128): v128 {
  const parts = i16x8.narrow_i32x4_s(i32x4.shr_s(first, 16), i32x4.shr_s(second, 16));
  return i16x8.min_s(i16x8.max_s(parts, i16x8.splat(0)), last);
}

/** The fractions of eight positions, in Q15. */
function fractions(first: v128, second: v128): v128 {
  return i16x8.shr_u(i16x8.shuffle(first, second, 0, 2, 4, 6, 8, 10, 12, 14), 1);
}

function lerp(from: v128, to: v128, share: v128): v128 {
  return i16x8.add(from, i16x8.q15mulr_sat_s(i16x8.sub(to, from), share));
}

/** Interpolates eight pairs of neighbouring pixels, and multiplies by 4. */
function lerpPairs(pairs: v128, share: v128): v128 {
  return inline.always(lerp(i16x8.shr_u(i16x8.shl(pairs, 8), 6), i16x8.shl(i16x8.shr_u(pairs, 8), 2), share));
}

/** [sample] i32: where the upper left neighbour of each sample of a row lies. */
const addresses = memory.data(VIEW * 4, 16);
/** [8 samples][across, down] Q15: how far each sample lies beyond that neighbour. */
const shares = memory.data(VIEW * 4, 16);

function steps(start: i32, step: i32): v128 {
  return i32x4.add(i32x4.splat(start), i32x4.mul(i32x4.splat(step), i32x4(0, 1, 2, 3)));
}

function locateRow(image: usize, side: i32, x: i32, y: i32, stepX: i32, stepY: i32): void {
  const last = i16x8.splat(<i16>(side + BORDER));
  const strides = i32x4.splat(1 | (STRIDE << 16));
  const base = i32x4.splat(<i32>image);
  const fourX = i32x4.splat(4 * stepX);
  const fourY = i32x4.splat(4 * stepY);
  let xs = inline.always(steps(x, stepX));
  let ys = inline.always(steps(y, stepY));
  for (let at = 0; at < VIEW * 4; at += 32) {
    const nextXs = i32x4.add(xs, fourX);
    const nextYs = i32x4.add(ys, fourY);
    const columns = inline.always(wholes(xs, nextXs, last));
    const rows = inline.always(wholes(ys, nextYs, last));
    v128.store(
      addresses + at,
      i32x4.add(base, i32x4.dot_i16x8_s(i16x8.shuffle(columns, rows, 0, 8, 1, 9, 2, 10, 3, 11), strides)),
    );
    v128.store(
      addresses + at,
      i32x4.add(base, i32x4.dot_i16x8_s(i16x8.shuffle(columns, rows, 4, 12, 5, 13, 6, 14, 7, 15), strides)),
      16,
    );
    v128.store(shares + at, inline.always(fractions(xs, nextXs)));
    v128.store(shares + at, inline.always(fractions(ys, nextYs)), 16);
    xs = i32x4.add(nextXs, fourX);
    ys = i32x4.add(nextYs, fourY);
  }
}

function readRow(out: usize): void {
  for (let at = 0; at < VIEW * 4; at += 32) {
    const list = addresses + at;
    let upper = i16x8.splat(0);
    let lower = i16x8.splat(0);
    // A lane's number must be a constant, so this cannot be a loop.
    let pixel = load<u32>(list, 0);
    upper = v128.load16_lane(pixel, upper, 0);
    lower = v128.load16_lane(pixel, lower, 0, STRIDE);
    pixel = load<u32>(list, 4);
    upper = v128.load16_lane(pixel, upper, 1);
    lower = v128.load16_lane(pixel, lower, 1, STRIDE);
    pixel = load<u32>(list, 8);
    upper = v128.load16_lane(pixel, upper, 2);
    lower = v128.load16_lane(pixel, lower, 2, STRIDE);
    pixel = load<u32>(list, 12);
    upper = v128.load16_lane(pixel, upper, 3);
    lower = v128.load16_lane(pixel, lower, 3, STRIDE);
    pixel = load<u32>(list, 16);
    upper = v128.load16_lane(pixel, upper, 4);
    lower = v128.load16_lane(pixel, lower, 4, STRIDE);
    pixel = load<u32>(list, 20);
    upper = v128.load16_lane(pixel, upper, 5);
    lower = v128.load16_lane(pixel, lower, 5, STRIDE);
    pixel = load<u32>(list, 24);
    upper = v128.load16_lane(pixel, upper, 6);
    lower = v128.load16_lane(pixel, lower, 6, STRIDE);
    pixel = load<u32>(list, 28);
    upper = v128.load16_lane(pixel, upper, 7);
    lower = v128.load16_lane(pixel, lower, 7, STRIDE);
    const across = v128.load(shares + at);
    v128.store(
      out + (at >> 1),
      inline.always(
        lerp(
          inline.always(lerpPairs(upper, across)),
          inline.always(lerpPairs(lower, across)),
          v128.load(shares + at, 16),
        ),
      ),
    );
  }
}

/**
 * Samples 64 x 64 i16 levels, 4 times the ink, about the point (x, y). One step to the right in the view moves by
 * (rightX, rightY). All are in pixels of the largest image.
 */
export function sampleView(pyramid: usize, level: i32, view: usize, x: f64, y: f64, rightX: f64, rightY: f64): void {
  const scale = ONE / <f64>(1 << level);
  const half = <f64>(VIEW - 1) / 2;
  const stepX = <i32>nearest(rightX * scale);
  const stepY = <i32>nearest(rightY * scale);
  const startX = <i32>nearest(x * scale + (BORDER - 0.5) * ONE - half * (stepX - stepY));
  const startY = <i32>nearest(y * scale + (BORDER - 0.5) * ONE - half * (stepY + stepX));
  for (let row = 0; row < VIEW; row++) {
    locateRow(pyramid + level * LEVEL_BYTES, SIDE >> level, startX - row * stepY, startY + row * stepX, stepX, stepY);
    readRow(view + row * VIEW * 2);
  }
}

/** Writes a view as f32, with 1,024 as 1. */
export function viewToFloats(view: usize, floats: usize): void {
  for (let i = 0; i < VIEW * VIEW; i += 4) {
    v128.store(
      floats + i * 4,
      f32x4.mul(f32x4.convert_i32x4_s(v128.load16x4_s(view + i * 2)), f32x4.splat(<f32>1 / 1024)),
    );
  }
}
