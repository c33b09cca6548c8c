// The encoder's layers in fixed point. Integer sums are exact, so no order of adding can change a painting.
// Layout: activations are [y][x][channel] i16 in Q10, with any padding stored as zeros.
// Weights are [8 channels][pair of inputs][channel][2] i16 in Q12, and biases [channel] i32 in Q22.

const WEIGHT_BITS = 12;
const PAIR_BYTES = 32;

/** Eight sums, back in Q10. */
function rescale(low: v128, high: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_s(low, WEIGHT_BITS), i32x4.shr_s(high, WEIGHT_BITS));
}

/** Stores eight sums after the leaky rectifier, whose slope below zero is 1/8. */
function storeActivated(at: usize, low: v128, high: v128): void {
  const values = inline.always(rescale(low, high));
  v128.store(at, i16x8.max_s(values, i16x8.shr_s(values, 3)));
}

function addProducts(sums: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, weights));
}

/** Eight channels of four neighbouring outputs. A patch is `rows` rows of `patchRow` bytes, `patchStep` from the next. */
function convolveTile(
  input: usize,
  inputRow: i32,
  rows: i32,
  patchRow: i32,
  patchStep: i32,
  weights: usize,
  biases: usize,
  output: usize,
  outputStep: i32,
): void {
  const low = v128.load(biases);
  const high = v128.load(biases, 16);
  // prettier-ignore
  let low0 = low, low1 = low, low2 = low, low3 = low, high0 = high, high1 = high, high2 = high, high3 = high;
  for (let row = 0; row < rows; row++, input += inputRow) {
    let at = input;
    do {
      const lowWeights = v128.load(weights);
      const highWeights = v128.load(weights, 16);
      let pair = v128.load32_splat(at);
      low0 = addProducts(low0, pair, lowWeights);
      high0 = addProducts(high0, pair, highWeights);
      pair = v128.load32_splat(at + patchStep);
      low1 = addProducts(low1, pair, lowWeights);
      high1 = addProducts(high1, pair, highWeights);
      pair = v128.load32_splat(at + 2 * patchStep);
      low2 = addProducts(low2, pair, lowWeights);
      high2 = addProducts(high2, pair, highWeights);
      pair = v128.load32_splat(at + 3 * patchStep);
      low3 = addProducts(low3, pair, lowWeights);
      high3 = addProducts(high3, pair, highWeights);
      weights += PAIR_BYTES;
      at += 4;
    } while (at < input + patchRow);
  }
  inline.always(storeActivated(output, low0, high0));
  inline.always(storeActivated(output + outputStep, low1, high1));
  inline.always(storeActivated(output + 2 * outputStep, low2, high2));
  inline.always(storeActivated(output + 3 * outputStep, low3, high3));
}

/** A 4 x 4 convolution and its rectifier, giving `side` x `side` x `channels`. Rows are measured in bytes. */
export function convolveFixed(
  input: usize,
  inputRow: i32,
  inputChannels: i32,
  stride: i32,
  padding: i32,
  weights: usize,
  biases: usize,
  output: usize,
  outputRow: i32,
  side: i32,
  channels: i32,
): void {
  const patchRow = 4 * inputChannels * 2;
  const patchStep = stride * inputChannels * 2;
  for (let channel = 0; channel < channels; channel += 8) {
    for (let y = 0; y < side; y++) {
      // The rows of padding add nothing.
      const skipped = y == 0 ? padding : 0;
      const rows = y == 0 || y == side - 1 ? 4 - padding : 4;
      for (let x = 0; x < side; x += 4) {
        const patch = input + (y * stride + skipped) * inputRow + x * patchStep;
        const out = output + y * outputRow + (x * channels + channel) * 2;
        convolveTile(
          patch,
          inputRow,
          rows,
          patchRow,
          patchStep,
          weights + (channel * 4 + 8 * skipped) * patchRow,
          biases + channel * 4,
          out,
          channels * 2,
        );
      }
    }
  }
}

/** A dense layer with no rectifier. */
export function projectFixed(
  input: usize,
  inputs: i32,
  weights: usize,
  biases: usize,
  output: usize,
  channels: i32,
): void {
  for (let channel = 0; channel < channels; channel += 8) {
    let low = v128.load(biases + channel * 4);
    let high = v128.load(biases + channel * 4, 16);
    for (let at = input; at < input + inputs * 2; at += 4, weights += PAIR_BYTES) {
      const pair = v128.load32_splat(at);
      low = addProducts(low, pair, v128.load(weights));
      high = addProducts(high, pair, v128.load(weights, 16));
    }
    v128.store(output + channel * 2, rescale(low, high));
  }
}
