// The colour gradients of RRZ, from opaque RGBA pixels.
// Layout: `gradients` is a list of i32. `sums` is 102 f64: a histogram of 100 bins, then two moments.

const BINS = 100;

/** For each of four pairs of pixels, the sum of the squared differences of their channels. */
function squaredDifferences(a: v128, b: v128): v128 {
  const differences = v128.or(i8x16.sub_sat_u(a, b), i8x16.sub_sat_u(b, a));
  const even = v128.and(differences, i16x8.splat(0xff));
  const odd = i16x8.shr_u(differences, 8);
  return i32x4.add(i32x4.dot_i16x8_s(even, even), i32x4.dot_i16x8_s(odd, odd));
}

/** Lists the squared Roberts gradients, four at a time, leaving out fours that are all 0. It returns how many. */
export function listGradients(pixels: usize, width: i32, height: i32, gradients: usize): i32 {
  let end = gradients;
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x += 4) {
      const upper = pixels + ((<usize>y * width + x) << 2);
      const lower = upper + (width << 2);
      const falling = inline.always(squaredDifferences(v128.load(upper), v128.load(lower, 4)));
      const rising = inline.always(squaredDifferences(v128.load(upper, 4), v128.load(lower)));
      const four = v128.and(i32x4.add(falling, rising), i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(width - 1 - x)));
      v128.store(end, four);
      end += (<usize>v128.any_true(four)) << 4;
    }
  }
  return <i32>((end - gradients) >> 2);
}

function greatestLane(values: v128): i32 {
  return max(
    max(i32x4.extract_lane(values, 0), i32x4.extract_lane(values, 1)),
    max(i32x4.extract_lane(values, 2), i32x4.extract_lane(values, 3)),
  );
}

/** The greatest gradient that is below `bound`, or 0. */
export function greatestGradient(gradients: usize, count: i32, bound: i32): i32 {
  let greatest = i32x4.splat(0);
  for (let i: usize = 0; i < <usize>count; i += 4) {
    const four = v128.load(gradients + (i << 2));
    greatest = i32x4.max_s(greatest, v128.and(four, i32x4.lt_s(four, i32x4.splat(bound))));
  }
  return greatestLane(greatest);
}

function addToBin(sums: usize, bin: i32, response: f64): void {
  store<f64>(sums + (bin << 3), load<f64>(sums + (bin << 3)) + response);
}

/** With R = sqrt(10000 G / greatest), adds R to its bin, and sums R^2 and R^3. A gradient of 0 adds nothing. */
export function sumResponses(gradients: usize, count: i32, greatest: f64, sums: usize): void {
  let squares = f64x2.splat(0);
  let cubes = f64x2.splat(0);
  for (let i: usize = 0; i < <usize>count; i += 2) {
    const square = f64x2.div(
      f64x2.mul(f64x2.convert_low_i32x4_s(v128.load64_zero(gradients + (i << 2))), f64x2.splat(10000)),
      f64x2.splat(greatest),
    );
    const responses = f64x2.sqrt(square);
    const bins = i32x4.min_s(i32x4.trunc_sat_f64x2_s_zero(responses), i32x4.splat(BINS - 1));
    addToBin(sums, i32x4.extract_lane(bins, 0), f64x2.extract_lane(responses, 0));
    addToBin(sums, i32x4.extract_lane(bins, 1), f64x2.extract_lane(responses, 1));
    squares = f64x2.add(squares, square);
    cubes = f64x2.add(cubes, f64x2.mul(square, responses));
  }
  store<f64>(sums, f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1), BINS * 8);
  store<f64>(sums, f64x2.extract_lane(cubes, 0) + f64x2.extract_lane(cubes, 1), BINS * 8 + 8);
}
