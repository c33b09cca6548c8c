// The two passes of resizing by area. Every sum is a whole number, so the result is exact.
// Layout: a row is 8-bit levels, `channels` a pixel. `sums` has an i32 for each level of a row, rounded up to 8.

/** Adds `weight` times each of a row's `count` levels to `sums`. */
export function addWeightedRow(row: usize, sums: usize, count: i32, weight: i32): void {
  const weights = i32x4.splat(weight);
  for (const end = row + count; row < end; row += 8, sums += 32) {
    const levels = v128.load8x8_u(row);
    v128.store(sums, i32x4.add(v128.load(sums), i32x4.mul(i32x4.extend_low_i16x8_u(levels), weights)));
    v128.store(sums, i32x4.add(v128.load(sums, 16), i32x4.mul(i32x4.extend_high_i16x8_u(levels), weights)), 16);
  }
}

/**
 * Writes `to` opaque RGBA pixels from the sums of `from` pixels. Along the row, an old pixel is `to` long and a new one
 * `from` long. `area` is the total weight of a new pixel. Halves round up.
 */
export function writeAreaMeans(sums: usize, channels: i32, from: i32, out: usize, to: i32, area: f64): void {
  const areas = f64x2.splat(area);
  const half = f64x2.splat(0.5);
  let unused = to;
  for (const end = out + to * 4; out < end; out += 4) {
    let redGreen = f64x2.splat(0);
    let blue = f64x2.splat(0);
    for (let needed = from; needed > 0;) {
      const overlap = min(needed, unused);
      const weight = f64x2.splat(<f64>overlap);
      redGreen = f64x2.add(redGreen, f64x2.mul(f64x2.convert_low_i32x4_s(v128.load64_zero(sums)), weight));
      blue = f64x2.add(blue, f64x2.mul(f64x2.convert_low_i32x4_s(v128.load32_zero(sums, 8)), weight));
      needed -= overlap;
      unused -= overlap;
      sums += select(channels * 4, 0, unused == 0);
      unused = select(to, unused, unused == 0);
    }
    const first = i32x4.trunc_sat_f64x2_s_zero(f64x2.add(f64x2.div(redGreen, areas), half));
    const second = i32x4.trunc_sat_f64x2_s_zero(f64x2.add(f64x2.div(blue, areas), half));
    const levels = i8x16.shuffle(first, second, 0, 4, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    store<u32>(out, i32x4.extract_lane(levels, 0) | 0xff000000);
  }
}
