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

/** Lays RGBA pixels on a grey level, which leaves them opaque. It may go on for three pixels past `count`. */
export function layOnGrey(pixels: usize, count: i32, grey: i32): void {
  for (let four = pixels; four < pixels + ((<usize>count) << 2); four += 16) {
    if ((i8x16.bitmask(i8x16.eq(v128.load(four), i8x16.splat(-1))) & 0x8888) == 0x8888) continue;
    for (let pixel = four; pixel < four + 16; pixel += 4) {
      const alpha = <i32>load<u8>(pixel, 3);
      for (let at = pixel; at < pixel + 3; at++) {
        store<u8>(at, (<i32>load<u8>(at) * alpha + grey * (255 - alpha)) / 255);
      }
      store<u8>(pixel, 255, 3);
    }
  }
}
