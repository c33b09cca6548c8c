// lum = floor((2126 R + 7152 G + 722 B + 5000) / 10000), from RGBA pixels to one byte a pixel.

/** The luminance of four RGBA pixels, one in each 32-bit lane. */
function luminanceOfFour(pixels: v128): v128 {
  const redAndBlue = i32x4.dot_i16x8_s(v128.and(pixels, i16x8.splat(0xff)), i32x4.splat(2126 | (722 << 16)));
  const green = i32x4.dot_i16x8_s(i16x8.shr_u(pixels, 8), i32x4.splat(7152));
  // The extra half keeps the quotient clear of whole numbers, where a float's rounding could tip it over.
  const sum = f32x4.add(f32x4.convert_i32x4_s(i32x4.add(redAndBlue, green)), f32x4.splat(5000.5));
  return i32x4.trunc_sat_f32x4_s(f32x4.mul(sum, f32x4.splat(0.0001)));
}

/** Writes `count` luminances, rounded up to a multiple of 8. With `invert`, 255 minus each: the ink. */
export function writeLuminance(pixels: usize, out: usize, count: i32, invert: bool): void {
  const flip = i8x16.splat(invert ? -1 : 0);
  for (let i: usize = 0; i < <usize>count; i += 8) {
    const first = inline.always(luminanceOfFour(v128.load(pixels + (i << 2))));
    const second = inline.always(luminanceOfFour(v128.load(pixels + (i << 2), 16)));
    const levels = i16x8.narrow_i32x4_u(first, second);
    v128.store64_lane(out + i, v128.xor(i8x16.narrow_i16x8_u(levels, levels), flip), 0);
  }
}
