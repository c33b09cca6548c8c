// The VAE as nested loops in doubles: the oracle for both sets of kernels.
import { ENCODER, LATENTS, LAYERS, outputOf, sizeOf, splitParameters } from '../../src/vision/architecture.js';

function convolve(layer, { weights, biases }, input) {
  const { fine, coarse, kernel, stride, padding, direction } = layer;
  const output = Float64Array.from({ length: sizeOf(outputOf(layer)) }, (_, i) => biases[i % biases.length]);
  for (let pixel = 0; pixel < coarse.side ** 2; pixel++) {
    for (let tap = 0; tap < kernel ** 2; tap++) {
      const x = (pixel % coarse.side) * stride - padding + (tap % kernel);
      const y = Math.floor(pixel / coarse.side) * stride - padding + Math.floor(tap / kernel);
      if (Math.min(x, y) < 0 || Math.max(x, y) >= fine.side) continue;
      for (let f = 0; f < fine.channels; f++) {
        for (let c = 0; c < coarse.channels; c++) {
          const weight = weights[(tap * fine.channels + f) * coarse.channels + c];
          const [inFine, inCoarse] = [(y * fine.side + x) * fine.channels + f, pixel * coarse.channels + c];
          if (direction === 'down') output[inCoarse] += weight * input[inFine];
          else output[inFine] += weight * input[inCoarse];
        }
      }
    }
  }
  return output;
}

function runLayers(parameters, from, to, input) {
  const split = splitParameters(parameters);
  for (let i = from; i < to; i++) {
    input = convolve(LAYERS[i], split[i], input);
    if (i < to - 1) input = input.map((value) => Math.max(value, value / 8));
  }
  return input;
}

export function plainPosterior(parameters, view) {
  const output = runLayers(parameters, 0, ENCODER.length, view);
  return { means: output.slice(0, LATENTS), logVariances: output.slice(LATENTS) };
}

/** Cross-entropy plus KL divergence. */
export function plainLoss(parameters, view, noise) {
  const { means, logVariances } = plainPosterior(parameters, view);
  const latents = means.map((mean, i) => mean + Math.exp(logVariances[i] / 2) * noise[i]);
  const logits = runLayers(parameters, ENCODER.length, LAYERS.length, latents);
  const entropy = logits.reduce((total, logit, i) => total + Math.log1p(Math.exp(logit)) - view[i] * logit, 0);
  return means.reduce(
    (total, mean, i) => total + (mean ** 2 + Math.exp(logVariances[i]) - logVariances[i] - 1) / 2,
    entropy,
  );
}
