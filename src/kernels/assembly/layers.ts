// What the VAE needs around its matrix products, on f32 arrays whose lengths are multiples of 4.
// Layout: images are [sample][y][x][channel]. A patch table has an i32 for each pair of floats in a matrix of patches:
// the byte offset of that pair in the image, or -1 in the padding.

const LEAK: f32 = 0.125;

/** Copies every patch of an image into a row of its own. */
export function gatherPatches(image: usize, table: usize, patches: usize, pairs: i32): void {
  for (let pair = 0; pair < pairs; pair++) {
    const offset = load<i32>(table + pair * 4);
    if (offset < 0) store<u64>(patches + pair * 8, 0);
    else store<u64>(patches + pair * 8, load<u64>(image + offset));
  }
}

/** Adds every patch back into the image: the transpose of `gatherPatches`. */
export function scatterPatches(image: usize, table: usize, patches: usize, pairs: i32): void {
  for (let pair = 0; pair < pairs; pair++) {
    const offset = load<i32>(table + pair * 4);
    if (offset < 0) continue;
    v128.store64_lane(
      image + offset,
      f32x4.add(v128.load64_zero(image + offset), v128.load64_zero(patches + pair * 8)),
      0,
    );
  }
}

/** Repeats `period` biases until `values` is full. */
export function fillWithBiases(values: usize, length: i32, biases: usize, period: i32): void {
  for (let start = 0; start < length; start += period) {
    for (let i = 0; i < period; i += 4) v128.store(values + (start + i) * 4, v128.load(biases + i * 4));
  }
}

/** The transpose of `fillWithBiases`. */
export function addToBiases(values: usize, length: i32, biases: usize, period: i32): void {
  for (let i = 0; i < period; i += 4) {
    let sums = v128.load(biases + i * 4);
    for (let at = i; at < length; at += period) sums = f32x4.add(sums, v128.load(values + at * 4));
    v128.store(biases + i * 4, sums);
  }
}

/** Scales `values` by the leaky rectifier's slope at `signs`. With both the same array, this is the rectifier. */
export function leak(values: usize, signs: usize, length: i32): void {
  for (let at = 0; at < length * 4; at += 16) {
    const slopes = v128.bitselect(f32x4.splat(1), f32x4.splat(LEAK), f32x4.gt(v128.load(signs + at), f32x4.splat(0)));
    v128.store(values + at, f32x4.mul(v128.load(values + at), slopes));
  }
}

function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

/** e^x for |x| up to 30, as a power of two times a Taylor series, to 3 parts in a million. */
function exponential(x: v128): v128 {
  // Adding 1.5 * 2^23 rounds to a whole number and leaves it in the low bits.
  const rounder = f32x4.splat(12582912);
  const rounded = f32x4.add(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)), rounder);
  const rest = f32x4.sub(x, f32x4.mul(f32x4.sub(rounded, rounder), f32x4.splat(Mathf.LN2)));
  let series = horner(f32x4.splat(<f32>1 / 120), rest, <f32>1 / 24);
  series = horner(horner(horner(horner(series, rest, <f32>1 / 6), rest, 0.5), rest, 1), rest, 1);
  return i32x4.add(series, i32x4.shl(rounded, 23));
}

/** Writes sigmoid(logit) - target, which is the cross-entropy's gradient, and returns the sum of its squares. */
export function sigmoidErrors(logits: usize, targets: usize, errors: usize, length: i32): f32 {
  const one = f32x4.splat(1);
  let squares = f32x4.splat(0);
  for (let at = 0; at < length * 4; at += 16) {
    const logit = f32x4.pmin(f32x4.pmax(v128.load(logits + at), f32x4.splat(-30)), f32x4.splat(30));
    const error = f32x4.sub(
      f32x4.div(one, f32x4.add(one, inline.always(exponential(f32x4.neg(logit))))),
      v128.load(targets + at),
    );
    v128.store(errors + at, error);
    squares = f32x4.add(squares, f32x4.mul(error, error));
  }
  return (
    f32x4.extract_lane(squares, 0) +
    f32x4.extract_lane(squares, 1) +
    f32x4.extract_lane(squares, 2) +
    f32x4.extract_lane(squares, 3)
  );
}

function decay(average: usize, value: v128, keep: f32): v128 {
  const next = f32x4.add(f32x4.mul(v128.load(average), f32x4.splat(keep)), f32x4.mul(value, f32x4.splat(1 - keep)));
  v128.store(average, next);
  return next;
}

/** Adam's step number `step`, from 1 (Kingma and Ba, section 2). It clears the gradients. */
export function adamStep(
  weights: usize,
  gradients: usize,
  means: usize,
  squares: usize,
  length: i32,
  rate: f64,
  step: i32,
): void {
  const size = f32x4.splat(<f32>((rate * sqrt(1 - NativeMath.pow(0.999, step))) / (1 - NativeMath.pow(0.9, step))));
  for (let at = 0; at < length * 4; at += 16) {
    const gradient = v128.load(gradients + at);
    const mean = inline.always(decay(means + at, gradient, 0.9));
    const square = inline.always(decay(squares + at, f32x4.mul(gradient, gradient), 0.999));
    const move = f32x4.div(f32x4.mul(size, mean), f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-7)));
    v128.store(weights + at, f32x4.sub(v128.load(weights + at), move));
    v128.store(gradients + at, f32x4.splat(0));
  }
}
