// Gradients of three channels, by their direction.
// Layout: a row has 8-bit levels, and the next channel's row starts `plane` bytes on. `bins` and `strengths` have an i32 and
// an f32 for each pixel of a row, rounded up to 8.
import { all, plus, scaled, squared } from './lanes';

/** Of three channels' differences for eight pixels, that of the greatest size. A tie goes to the positive one. */
function steepest(before: usize, after: usize, plane: i32): v128 {
  const first = i16x8.sub(v128.load8x8_u(after), v128.load8x8_u(before));
  const second = i16x8.sub(v128.load8x8_u(after + plane), v128.load8x8_u(before + plane));
  const third = i16x8.sub(v128.load8x8_u(after + 2 * plane), v128.load8x8_u(before + 2 * plane));
  const most = i16x8.max_s(i16x8.max_s(first, second), third);
  const least = i16x8.min_s(i16x8.min_s(first, second), third);
  return v128.bitselect(least, most, i16x8.gt_s(i16x8.neg(least), most));
}

/** The nearest of 16 directions, from 0 for leftward through 4 for upward. */
function directionsOf(dx: v128, dy: v128): v128 {
  const across = f32x4.abs(dx);
  const down = f32x4.abs(dy);
  // These are the tangents of 11.25, 33.75, 56.25 and 78.75 degrees. A comparison that holds is -1.
  const shallow = i32x4.add(f32x4.gt(down, scaled(across, 0.19891237)), f32x4.gt(down, scaled(across, 0.66817864)));
  const steep = i32x4.add(f32x4.gt(down, scaled(across, 1.49660576)), f32x4.gt(down, scaled(across, 5.02733949)));
  const inQuarter = i32x4.neg(i32x4.add(shallow, steep));
  const inHalf = v128.bitselect(inQuarter, i32x4.sub(i32x4.splat(8), inQuarter), f32x4.lt(dx, all(0)));
  return v128.and(v128.bitselect(inHalf, i32x4.neg(inHalf), f32x4.lt(dy, all(0))), i32x4.splat(15));
}

function writeFour(across: v128, down: v128, acrossScale: f32, downScale: f32, bins: usize, strengths: usize): void {
  const dx = scaled(f32x4.convert_i32x4_s(across), acrossScale);
  const dy = scaled(f32x4.convert_i32x4_s(down), downScale);
  v128.store(bins, inline.always(directionsOf(dx, dy)));
  v128.store(strengths, f32x4.sqrt(plus(squared(dx), squared(dy))));
}

/**
 * Writes the gradients of `count` pixels from `at` on. Their neighbours lie so many bytes away, which is 0 where the
 * picture ends: there the difference spans one pixel and not two.
 */
export function writeOrientedGradients(
  at: usize,
  count: i32,
  plane: i32,
  left: i32,
  right: i32,
  up: i32,
  down: i32,
  bins: usize,
  strengths: usize,
): void {
  const xScale: f32 = left && right ? 0.5 : 1;
  const yScale: f32 = up && down ? 0.5 : 1;
  for (const end = at + count; at < end; at += 8, bins += 32, strengths += 32) {
    const dx = inline.always(steepest(at - left, at + right, plane));
    const dy = inline.always(steepest(at - up, at + down, plane));
    writeFour(i32x4.extend_low_i16x8_s(dx), i32x4.extend_low_i16x8_s(dy), xScale, yScale, bins, strengths);
    writeFour(i32x4.extend_high_i16x8_s(dx), i32x4.extend_high_i16x8_s(dy), xScale, yScale, bins + 16, strengths + 16);
  }
}
