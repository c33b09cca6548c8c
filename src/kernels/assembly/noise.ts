// Gradient noise, after Perlin, on a field of floats. Layout: `height` rows of `width`, which is a multiple of 4.
// Within one row of the lattice the noise is linear in y, so each such row is worked out once, as a level and a slope for
// every column, and the rows of pixels between two of them are blends.
// `spare` holds 7 rows: each column's cell, its way across that and the fade of that, and then levels and slopes twice.
import { blend, hashed, highHalves, lowHalves } from './lanes';

const GRADIENT_SCALE: f32 = 1.0 / 32768;
/** Brings the noise's standard deviation to about 1. */
const UNIT: f32 = 4.0;
const COLUMN_FACTOR = 0x27d4eb2d;

function fade(t: f32): f32 {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

function writeLatticeRow(to: usize, columns: usize, rowBytes: usize, row: i32, seed: i32): void {
  const key = i32x4.splat((row * 0x165667b1) ^ (seed * 0x1b873593));
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const cells = v128.load(columns + at);
    const across = v128.load(columns + rowBytes + at);
    const share = v128.load(columns + 2 * rowBytes + at);
    // A gradient has its x in the low half of its lane, and its y in the high.
    const before = inline.always(hashed(v128.xor(cells, key)));
    const after = inline.always(hashed(v128.xor(i32x4.add(cells, i32x4.splat(COLUMN_FACTOR)), key)));
    const fromBefore = f32x4.mul(inline.always(lowHalves(before)), across);
    const fromAfter = f32x4.mul(inline.always(lowHalves(after)), f32x4.sub(across, f32x4.splat(1)));
    v128.store(to + at, inline.always(blend(fromBefore, fromAfter, share)));
    v128.store(to + rowBytes + at, inline.always(blend(highHalves(before), highHalves(after), share)));
  }
}

/** Adds noise to a field whose pixel (i, j) lies at (left + i stepX, top + j stepY) of the lattice. */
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
  for (let i = 0; i < width; i++) {
    const x = left + stepX * i;
    const at = spare + (i << 2);
    store<i32>(at, <i32>floor(x) * COLUMN_FACTOR);
    store<f32>(at + rowBytes, <f32>(x - floor(x)));
    store<f32>(at + 2 * rowBytes, fade(<f32>(x - floor(x))));
  }
  const gain = amplitude * UNIT * GRADIENT_SCALE;
  let upper = spare + 3 * rowBytes;
  let lower = spare + 5 * rowBytes;
  let row = i32.MIN_VALUE;
  for (let j = 0; j < height; j++) {
    const y = top + stepY * j;
    const wanted = <i32>floor(y);
    if (wanted == row + 1) {
      const spent = upper;
      upper = lower;
      lower = spent;
    } else if (wanted != row) writeLatticeRow(upper, spare, rowBytes, wanted, seed);
    if (wanted != row) writeLatticeRow(lower, spare, rowBytes, wanted + 1, seed);
    row = wanted;

    const down = <f32>(y - row);
    const share = f32x4.splat(fade(down));
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const above = f32x4.add(v128.load(upper + at), f32x4.mul(v128.load(upper + rowBytes + at), f32x4.splat(down)));
      const below = f32x4.add(
        v128.load(lower + at),
        f32x4.mul(v128.load(lower + rowBytes + at), f32x4.splat(down - 1)),
      );
      const pixel = field + <usize>j * rowBytes + at;
      v128.store(
        pixel,
        f32x4.add(v128.load(pixel), f32x4.mul(inline.always(blend(above, below, share)), f32x4.splat(gain))),
      );
    }
  }
}
