// Short names for arithmetic on four floats at once, for kernels whose formulas are long.

/** Adding 2^23 to a float leaves it, rounded to an integer, in the low bits. */
const ROUNDER: f32 = 8388608;

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

export function plus(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function minus(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function times(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function over(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

export function squared(a: v128): v128 {
  return f32x4.mul(a, a);
}

export function scaled(a: v128, factor: f32): v128 {
  return f32x4.mul(a, f32x4.splat(factor));
}

/** start + slope a */
export function linear(start: f32, slope: f32, a: v128): v128 {
  return f32x4.add(f32x4.splat(start), f32x4.mul(a, f32x4.splat(slope)));
}

/** p a + q b */
export function weighed(p: f32, a: v128, q: f32, b: v128): v128 {
  return f32x4.add(f32x4.mul(a, f32x4.splat(p)), f32x4.mul(b, f32x4.splat(q)));
}

/** 1 - a */
export function rest(a: v128): v128 {
  return f32x4.sub(f32x4.splat(1), a);
}

export function blend(from: v128, to: v128, share: v128): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), share));
}

export function lesser(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

export function greater(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}

/** The nearest values from 0 to 1. */
export function unit(a: v128): v128 {
  return f32x4.pmin(f32x4.pmax(a, f32x4.splat(0)), f32x4.splat(1));
}

/** From 0 to 1 with level ends, as `a` goes from 0 to 1. */
export function smoothed(a: v128): v128 {
  return times(squared(a), linear(3, -2, a));
}

/** Moves four floats in memory a share of the way to a value. */
export function blendInto(at: usize, value: v128, share: v128): void {
  v128.store(at, blend(v128.load(at), value, share));
}

function level(a: v128): v128 {
  return v128.and(plus(lesser(greater(a, all(0)), all(255)), all(ROUNDER)), i32x4.splat(255));
}

/** Writes four opaque RGBA pixels, from channels of 0 to 255. */
export function storePixels(at: usize, red: v128, green: v128, blue: v128): void {
  const low = v128.or(level(red), i32x4.shl(level(green), 8));
  v128.store(at, v128.or(low, v128.or(i32x4.shl(level(blue), 16), i32x4.splat(0xff000000))));
}

/** Scrambles four integers. */
export function hashed(keys: v128): v128 {
  let h = i32x4.mul(v128.xor(keys, i32x4.shr_u(keys, 15)), i32x4.splat(0x85ebca6b));
  h = i32x4.mul(v128.xor(h, i32x4.shr_u(h, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(h, i32x4.shr_u(h, 16));
}

/** The two signed 16-bit halves of four integers, as floats. */
export function lowHalves(lanes: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.shl(lanes, 16), 16));
}

export function highHalves(lanes: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.shr_s(lanes, 16));
}
