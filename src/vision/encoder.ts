import type { Workspace } from '../kernels/workspace.js';
import { clamp } from '../math/functions.js';
import { ENCODER, LATENTS, type Layer, type LayerParameters, patchSize, splitParameters } from './architecture.js';
import type { VisionModel } from './model.js';
import { VIEW_UNIT } from './view.js';

const WEIGHT_UNIT = 4096;

/** A layer in the fixed point and layout of `kernels/assembly/encoder.ts`. */
interface FixedLayer {
  weights: Int16Array;
  biases: Int32Array;
}

function toFixed(layer: Layer, parameters: LayerParameters, channels: number, workspace: Workspace): FixedLayer {
  const inputs = patchSize(layer);
  const weights = workspace.take(Int16Array, inputs * channels);
  const biases = workspace.take(Int32Array, channels);
  for (let channel = 0; channel < channels; channel++) {
    // The extra half makes the kernel's shift round to nearest.
    biases[channel] = Math.round((parameters.biases[channel] * VIEW_UNIT + 0.5) * WEIGHT_UNIT);
    for (let input = 0; input < inputs; input++) {
      const weight = parameters.weights[input * layer.coarse.channels + channel];
      const at = (channel & ~7) * inputs + (input & ~1) * 8 + (channel & 7) * 2 + (input & 1);
      weights[at] = clamp(Math.round(weight * WEIGHT_UNIT), -32767, 32767);
    }
  }
  return { weights, biases };
}

/** The VAE's encoder as a creature uses it: means only, in 16-bit integers. */
export class Encoder {
  private readonly passes: (() => void)[];
  private readonly fixedMeans: Int16Array;
  private readonly means: Float64Array = new Float64Array(LATENTS);

  /** It reads `view`, which must lie in `workspace`. */
  constructor(model: VisionModel, view: Int16Array, workspace: Workspace) {
    const { kernels } = workspace;
    const parameters = splitParameters(model.parameters);
    const paddedSides = ENCODER.map(({ fine, padding }) => fine.side + 2 * padding);
    const inputs = ENCODER.map(({ fine }, i) =>
      i === 0 ? view : workspace.take(Int16Array, paddedSides[i] * paddedSides[i] * fine.channels),
    );
    this.fixedMeans = workspace.take(Int16Array, LATENTS);

    this.passes = ENCODER.map((layer, i) => {
      const { fine, coarse, stride, padding } = layer;
      const isDense = i === ENCODER.length - 1;
      const fixed = toFixed(layer, parameters[i], isDense ? LATENTS : coarse.channels, workspace);
      const [input, weights, biases] = [inputs[i].byteOffset, fixed.weights.byteOffset, fixed.biases.byteOffset];
      if (isDense) {
        const output = this.fixedMeans.byteOffset;
        return () => kernels.projectFixed(input, inputs[i].length, weights, biases, output, LATENTS);
      }
      const inputRow = paddedSides[i] * fine.channels * 2;
      const outputRow = paddedSides[i + 1] * coarse.channels * 2;
      const output = inputs[i + 1].byteOffset + ENCODER[i + 1].padding * (outputRow + coarse.channels * 2);
      return () =>
        kernels.convolveFixed(
          input,
          inputRow,
          fine.channels,
          stride,
          padding,
          weights,
          biases,
          output,
          outputRow,
          coarse.side,
          coarse.channels,
        );
    });
  }

  /** The latent means of the view as it now is. The array is used again by the next call. */
  encode(): Float64Array {
    for (const pass of this.passes) pass();
    for (let i = 0; i < LATENTS; i++) this.means[i] = this.fixedMeans[i] / VIEW_UNIT;
    return this.means;
  }
}
