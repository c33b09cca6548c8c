import { VIEW_SIDE } from './view.js';

export const LATENTS = 32;

/** A square image with channels. */
export interface Shape {
  side: number;
  channels: number;
}

/**
 * A convolution that ties patches of a fine image to the pixels of a coarse one. The encoder runs it from fine to
 * coarse and the decoder from coarse to fine. A dense layer is one whose only patch is the whole image.
 * Weights are [patch row][patch column][fine channel][coarse channel].
 */
export interface Layer {
  direction: 'down' | 'up';
  fine: Shape;
  coarse: Shape;
  kernel: number;
  stride: number;
  padding: number;
}

function layer(direction: Layer['direction'], [side, channels]: number[], coarse: number[], kernel: number): Layer {
  const stride = side / coarse[0];
  return {
    direction,
    fine: { side, channels },
    coarse: { side: coarse[0], channels: coarse[1] },
    kernel,
    stride,
    padding: (kernel - stride) / 2,
  };
}

/** It runs 4,800 times a rollout, so it is small. The last layer gives the means, then the log variances. */
export const ENCODER: readonly Layer[] = [
  layer('down', [VIEW_SIDE, 1], [16, 8], 4),
  layer('down', [16, 8], [8, 16], 4),
  layer('down', [8, 16], [4, 32], 4),
  layer('down', [4, 32], [1, 2 * LATENTS], 4),
];

/** The last layer gives logits. Its patches overlap, or reconstructions would show its grid. */
const DECODER: readonly Layer[] = [
  layer('up', [4, 32], [1, LATENTS], 4),
  layer('up', [8, 16], [4, 32], 4),
  layer('up', [16, 8], [8, 16], 4),
  layer('up', [VIEW_SIDE, 1], [16, 8], 8),
];

export function outputOf({ direction, fine, coarse }: Layer): Shape {
  return direction === 'down' ? coarse : fine;
}

export function sizeOf({ side, channels }: Shape): number {
  return side * side * channels;
}

export function patchSize({ kernel, fine }: Layer): number {
  return kernel * kernel * fine.channels;
}

/** A layer's share of the model's parameters. */
export interface LayerParameters {
  weights: Float32Array;
  /** One for each output channel. A single channel has four instead, one for every fourth column, to fill a vector. */
  biases: Float32Array;
}

function counts(layer: Layer): [weights: number, biases: number] {
  return [patchSize(layer) * layer.coarse.channels, Math.max(outputOf(layer).channels, 4)];
}

export const LAYERS: readonly Layer[] = [...ENCODER, ...DECODER];
export const PARAMETER_COUNT: number = LAYERS.flatMap(counts).reduce((a, b) => a + b);

/** Cuts a model's parameters, or their gradients, into views for each of `LAYERS`. */
export function splitParameters(parameters: Float32Array): LayerParameters[] {
  let end = 0;
  return LAYERS.map((layer) => {
    const [weights, biases] = counts(layer).map((count) => parameters.subarray(end, (end += count)));
    return { weights, biases };
  });
}
