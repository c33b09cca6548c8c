// Grey, and resizing through a filter, in the fixed-point arithmetic of Pillow.
// Layout: a row is 8-bit levels. A filter has, for each new pixel, the i32 index of its first old pixel in `firsts`, and
// `taps` i32 weights in `weights`. `taps` is a multiple of 4, and a weight of 1 is 2^22.

const WEIGHT_BITS = 22;
const HALF = 1 << (WEIGHT_BITS - 1);

/** Writes the BT.601 grey of `count` RGBA pixels, rounded up to a multiple of 4. */
export function writeLuma(pixels: usize, out: usize, count: i32): void {
  for (const end = out + count; out < end; out += 4, pixels += 16) {
    const four = v128.load(pixels);
    const redAndBlue = i32x4.dot_i16x8_s(v128.and(four, i16x8.splat(0xff)), i32x4.splat(19595 | (7471 << 16)));
    // Green's weight, 38470, is too large for 16 signed bits.
    const green = i32x4.shl(i32x4.dot_i16x8_s(i16x8.shr_u(four, 8), i32x4.splat(19235)), 1);
    const sums = i32x4.add(i32x4.add(redAndBlue, green), i32x4.splat(0x8000));
    v128.store32_lane(out, i8x16.shuffle(sums, sums, 2, 6, 10, 14, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), 0);
  }
}

/** Writes `count` new pixels along a row. */
export function filterRow(row: usize, firsts: usize, weights: usize, taps: i32, out: usize, count: i32): void {
  for (let x = 0; x < count; x++) {
    let sums = i32x4.splat(0);
    let old = row + load<i32>(firsts + (x << 2));
    for (const end = old + taps; old < end; old += 4, weights += 16) {
      const levels = i32x4.extend_low_i16x8_u(v128.load8x8_u(old));
      sums = i32x4.add(sums, i32x4.mul(levels, v128.load(weights)));
    }
    sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
    const level = (i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1) + HALF) >> WEIGHT_BITS;
    store<u8>(out + x, min(max(level, 0), 255));
  }
}

/** Writes a new row of `width` pixels, rounded up to a multiple of 8, from `taps` rows and their weights. */
export function blendRows(rows: usize, width: i32, weights: usize, taps: i32, out: usize): void {
  for (let x = 0; x < width; x += 8) {
    let low = i32x4.splat(HALF);
    let high = low;
    for (let tap = 0; tap < taps; tap++) {
      const levels = v128.load8x8_u(rows + tap * width + x);
      const weight = v128.load32_splat(weights + (tap << 2));
      low = i32x4.add(low, i32x4.mul(i32x4.extend_low_i16x8_u(levels), weight));
      high = i32x4.add(high, i32x4.mul(i32x4.extend_high_i16x8_u(levels), weight));
    }
    const levels = i16x8.narrow_i32x4_s(i32x4.shr_s(low, WEIGHT_BITS), i32x4.shr_s(high, WEIGHT_BITS));
    v128.store64_lane(out + x, i8x16.narrow_i16x8_u(levels, levels), 0);
  }
}
