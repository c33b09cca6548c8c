// A 256 x 256 ink image with copies at a half and a quarter of its side, and views sampled from them.
// Layout: three levels of LEVEL_BYTES, one byte a pixel, rows STRIDE apart. A bare border, two pixels wide, surrounds
// each image, so a sample beyond the edge reads bare canvas once its position is clamped. After them come the same
// levels with two bytes a pixel, its own and that of the pixel below, so that one load gives a sample's four neighbours.
import { writeLuminance } from './luminance';

const SIDE = 256;
const LEVELS = 3;
const BORDER = 2;
const STRIDE = 272;
const LEVEL_BYTES = STRIDE * (SIDE + 2 * BORDER);
const PAIRED = LEVELS * LEVEL_BYTES;
const ORIGIN = BORDER * STRIDE + BORDER;
const VIEW = 64;
/** Positions are fixed point, with 16 bits of fraction. */
const ONE: f64 = 65536;

export function pyramidBytes(): i32 {
  return 3 * PAIRED;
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

/** Brings the paired levels up to date with a rectangle of the largest image. */
function pair(pyramid: usize, left: i32, top: i32, right: i32, bottom: i32): void {
  for (let level = 0; level < LEVELS; level++) {
    for (let y = (top >> level) - 1; y <= bottom >> level; y++) {
      for (let x = (left >> level) & ~7; x <= right >> level; x += 8) {
        const at = level * LEVEL_BYTES + ORIGIN + y * STRIDE + x;
        const below = i16x8.shl(v128.load8x8_u(pyramid + at, STRIDE), 8);
        v128.store(pyramid + PAIRED + 2 * at, v128.or(v128.load8x8_u(pyramid + at), below));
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
  pair(pyramid, from, top, right, bottom);
}

/** Fills the pyramid from 256 x 256 ink levels. */
export function fillPyramid(pyramid: usize, ink: usize): void {
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x += 16) v128.store(pyramid + ORIGIN + y * STRIDE + x, v128.load(ink + y * SIDE + x));
  }
  shrink(pyramid, 0, 0, SIDE - 1, SIDE - 1);
  pair(pyramid, 0, 0, SIDE - 1, SIDE - 1);
}

function lerp(from: v128, to: v128, share: v128): v128 {
  return i16x8.add(from, i16x8.q15mulr_sat_s(i16x8.sub(to, from), share));
}

/** [sample] i32: where in a paired level the upper left neighbour of each sample of a row lies. */
const offsets = memory.data(VIEW * 4, 16);

/** Writes `offsets` from the whole parts of the positions, clamped into the border. */
function locateRow(side: i32, x: i32, y: i32, stepX: i32, stepY: i32): void {
  const last = i16x8.splat(<i16>(side + BORDER));
  const strides = i32x4.splat(2 | ((2 * STRIDE) << 16));
  const fourX = i32x4.splat(4 * stepX);
  const fourY = i32x4.splat(4 * stepY);
  let xs = i32x4.add(i32x4.splat(x), i32x4.mul(i32x4.splat(stepX), i32x4(0, 1, 2, 3)));
  let ys = i32x4.add(i32x4.splat(y), i32x4.mul(i32x4.splat(stepY), i32x4(0, 1, 2, 3)));
  for (let at = 0; at < VIEW * 4; at += 16) {
    const wholes = i16x8.shuffle(i32x4.shr_u(xs, 16), ys, 0, 9, 2, 11, 4, 13, 6, 15);
    v128.store(offsets + at, i32x4.dot_i16x8_s(i16x8.min_s(i16x8.max_s(wholes, i16x8.splat(0)), last), strides));
    xs = i32x4.add(xs, fourX);
    ys = i32x4.add(ys, fourY);
  }
}

/** The neighbours of four samples. A lane's number must be a constant, so this cannot be a loop. */
function gather(image: usize, list: usize): v128 {
  let squares = v128.load32_zero(image + load<u32>(list));
  squares = v128.load32_lane(image + load<u32>(list, 4), squares, 1);
  squares = v128.load32_lane(image + load<u32>(list, 8), squares, 2);
  return v128.load32_lane(image + load<u32>(list, 12), squares, 3);
}

/** The 16 bits of fraction of eight positions in a row. */
function fractions(start: i32, step: i32): v128 {
  return i16x8.add(i16x8.splat(<i16>start), i16x8.mul(i16x8.splat(<i16>step), i16x8(0, 1, 2, 3, 4, 5, 6, 7)));
}

/** Four times the upper pixel of each pair. */
function uppers(pairs: v128): v128 {
  return i16x8.shr_u(i16x8.shl(pairs, 8), 6);
}

function lowers(pairs: v128): v128 {
  return i16x8.shl(i16x8.shr_u(pairs, 8), 2);
}

/** Interpolates the samples at `offsets`. */
function readRow(image: usize, out: usize, x: i32, y: i32, stepX: i32, stepY: i32): void {
  const eightX = i16x8.splat(<i16>(8 * stepX));
  const eightY = i16x8.splat(<i16>(8 * stepY));
  let xs = inline.always(fractions(x, stepX));
  let ys = inline.always(fractions(y, stepY));
  for (let at = 0; at < VIEW * 4; at += 32) {
    const first = inline.always(gather(image, offsets + at));
    const second = inline.always(gather(image, offsets + at + 16));
    const left = i16x8.shuffle(first, second, 0, 2, 4, 6, 8, 10, 12, 14);
    const right = i16x8.shuffle(first, second, 1, 3, 5, 7, 9, 11, 13, 15);
    const across = i16x8.shr_u(xs, 1);
    const upper = inline.always(lerp(inline.always(uppers(left)), inline.always(uppers(right)), across));
    const lower = inline.always(lerp(inline.always(lowers(left)), inline.always(lowers(right)), across));
    v128.store(out + (at >> 1), inline.always(lerp(upper, lower, i16x8.shr_u(ys, 1))));
    xs = i16x8.add(xs, eightX);
    ys = i16x8.add(ys, eightY);
  }
}

/**
 * Samples 64 x 64 i16 levels, 4 times the ink, about the point (x, y). One step to the right in the view moves by
 * (rightX, rightY). All are in pixels of the largest image.
 */
export function sampleView(pyramid: usize, level: i32, view: usize, x: f64, y: f64, rightX: f64, rightY: f64): void {
  const scale = ONE / <f64>(1 << level);
  const image = pyramid + PAIRED + 2 * level * LEVEL_BYTES;
  const half = <f64>(VIEW - 1) / 2;
  const stepX = <i32>nearest(rightX * scale);
  const stepY = <i32>nearest(rightY * scale);
  let rowX = <i32>nearest(x * scale + (BORDER - 0.5) * ONE - half * (stepX - stepY));
  let rowY = <i32>nearest(y * scale + (BORDER - 0.5) * ONE - half * (stepY + stepX));
  for (let row = 0; row < VIEW; row++, rowX -= stepY, rowY += stepX) {
    locateRow(SIDE >> level, rowX, rowY, stepX, stepY);
    readRow(image, view + row * VIEW * 2, rowX, rowY, stepX, stepY);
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
