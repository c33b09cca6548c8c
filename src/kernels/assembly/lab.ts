// CIE L*a*b* under D65, with scikit-image's constants. It takes doubles, because a grey's a* is as small as -0.00001 and
// its sign decides a level. Layout: `linear` is 256 f64, the light of each sRGB level. L*, a* and b* are planes of f64.

function constant(value: f64): v128 {
  return f64x2.splat(value);
}

/** One step of Halley's method towards a cube root. It triples the digits that are right. */
function nearerRoot(root: v128, value: v128): v128 {
  const cube = f64x2.mul(f64x2.mul(root, root), root);
  const both = f64x2.add(cube, value);
  return f64x2.div(f64x2.mul(root, f64x2.add(both, value)), f64x2.add(both, cube));
}

/** CIE's f: the cube root, with a straight foot. */
function compressed(value: v128): v128 {
  // A third of a float's bits, with the exponent's bias put back, is within 4% of its cube root.
  const bits = f32x4.convert_i32x4_s(f32x4.demote_f64x2_zero(value));
  const third = f32x4.add(f32x4.mul(bits, f32x4.splat(1.0 / 3)), f32x4.splat(709958130));
  const guess = f64x2.promote_low_f32x4(i32x4.trunc_sat_f32x4_s(third));
  const root = inline.always(nearerRoot(inline.always(nearerRoot(guess, value)), value));
  const foot = f64x2.add(f64x2.mul(value, constant(7.787)), constant(16.0 / 116));
  return v128.bitselect(root, foot, f64x2.gt(value, constant(0.008856)));
}

/** The light in one channel of two neighbouring pixels. */
function lightOfTwo(channel: usize, linear: usize): v128 {
  const first = v128.load64_zero(linear + ((<usize>load<u8>(channel)) << 3));
  return v128.load64_lane(linear + ((<usize>load<u8>(channel, 4)) << 3), first, 1);
}

function mixed(red: v128, green: v128, blue: v128, r: f64, g: f64, b: f64): v128 {
  return f64x2.add(f64x2.add(f64x2.mul(red, constant(r)), f64x2.mul(green, constant(g))), f64x2.mul(blue, constant(b)));
}

const WHITE_X = 0.95047;
const WHITE_Z = 1.08883;

/** Converts `count` RGBA pixels, rounded up to a multiple of 2. */
export function writeLab(pixels: usize, count: i32, linear: usize, lightness: usize, a: usize, b: usize): void {
  for (let at = 0; at < count << 3; at += 16, pixels += 8) {
    const red = inline.always(lightOfTwo(pixels, linear));
    const green = inline.always(lightOfTwo(pixels + 1, linear));
    const blue = inline.always(lightOfTwo(pixels + 2, linear));
    const x = inline.always(mixed(red, green, blue, 0.412453 / WHITE_X, 0.35758 / WHITE_X, 0.180423 / WHITE_X));
    const y = inline.always(mixed(red, green, blue, 0.212671, 0.71516, 0.072169));
    const z = inline.always(mixed(red, green, blue, 0.019334 / WHITE_Z, 0.119193 / WHITE_Z, 0.950227 / WHITE_Z));
    const fy = inline.always(compressed(y));
    v128.store(lightness + at, f64x2.sub(f64x2.mul(fy, constant(116)), constant(16)));
    v128.store(a + at, f64x2.mul(f64x2.sub(inline.always(compressed(x)), fy), constant(500)));
    v128.store(b + at, f64x2.mul(f64x2.sub(fy, inline.always(compressed(z))), constant(200)));
  }
}
