// Gradient noise, after Perlin, on a field of floats. Layout: `height` rows of `width`, which is a multiple of 4.
// Within one row of the lattice the noise is linear in y, so each such row is worked out once, as a level and a slope for
// every column, and the rows of pixels between two of them are blends.

const GRADIENT_SCALE: f32 = 1.0 / 32768;
/** Brings the noise's standard deviation to about 1. */
const UNIT: f32 = 4.0;

function hash(column: i32, row: i32, seed: i32): u32 {
  let h = (<u32>(column * 0x27d4eb2d)) ^ (<u32>(row * 0x165667b1)) ^ (<u32>(seed * 0x1b873593));
  h = (h ^ (h >> 15)) * 0x85ebca6b;
  h = (h ^ (h >> 13)) * 0xc2b2ae35;
  return h ^ (h >> 16);
}

function fade(t: f32): f32 {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

/** Writes `width` levels and then `width` slopes. */
function writeLatticeRow(to: usize, width: i32, left: f64, step: f64, row: i32, seed: i32): void {
  let column = i32.MIN_VALUE;
  let before: u32 = 0;
  let after: u32 = 0;
  for (let i = 0; i < width; i++) {
    const x = left + step * i;
    if (<i32>floor(x) != column) {
      column = <i32>floor(x);
      before = hash(column, row, seed);
      after = hash(column + 1, row, seed);
    }
    const across = <f32>(x - column);
    const share = fade(across);
    const level = <f32>(<i16>before) * across * (1 - share) + <f32>(<i16>after) * (across - 1) * share;
    const slope = <f32>((<i32>before) >> 16) * (1 - share) + <f32>((<i32>after) >> 16) * share;
    store<f32>(to + (i << 2), level * GRADIENT_SCALE);
    store<f32>(to + ((width + i) << 2), slope * GRADIENT_SCALE);
  }
}

/** Adds noise to a field whose pixel (i, j) lies at (left + i stepX, top + j stepY) of the lattice. `spare` holds 4 rows. */
export function addNoise(
  field: usize,
  width: i32,
  height: i32,
  left: f64,
  top: f64,
  stepX: f64,
  stepY: f64,
  amplitude: f32,
  seed: i32,
  spare: usize,
): void {
  const rowBytes = (<usize>width) << 2;
  let upper = spare;
  let lower = spare + 2 * rowBytes;
  let row = i32.MIN_VALUE;
  for (let j = 0; j < height; j++) {
    const y = top + stepY * j;
    const wanted = <i32>floor(y);
    if (wanted != row) {
      if (wanted == row + 1) {
        const spent = upper;
        upper = lower;
        lower = spent;
      } else writeLatticeRow(upper, width, left, stepX, wanted, seed);
      writeLatticeRow(lower, width, left, stepX, wanted + 1, seed);
      row = wanted;
    }
    const down = <f32>(y - row);
    const ofLower = fade(down) * amplitude * UNIT;
    const ofUpper = amplitude * UNIT - ofLower;
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const above = f32x4.add(v128.load(upper + at), f32x4.mul(v128.load(upper + rowBytes + at), f32x4.splat(down)));
      const below = f32x4.add(
        v128.load(lower + at),
        f32x4.mul(v128.load(lower + rowBytes + at), f32x4.splat(down - 1)),
      );
      const noise = f32x4.add(f32x4.mul(above, f32x4.splat(ofUpper)), f32x4.mul(below, f32x4.splat(ofLower)));
      const pixel = field + <usize>j * rowBytes + at;
      v128.store(pixel, f32x4.add(v128.load(pixel), noise));
    }
  }
}
