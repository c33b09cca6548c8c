import { Workspace } from '../kernels/workspace.js';
import { exp } from '../math/functions.js';
import { ENCODER, LATENTS, LAYERS, PARAMETER_COUNT, outputOf, sizeOf, splitParameters } from './architecture.js';
import { Convolution, LOT } from './convolution.js';
import type { VisionModel } from './model.js';
import { VIEW_AREA } from './view.js';

/** Values for a lot of views, and the loss's gradient with respect to them. */
interface Tensor {
  values: Float32Array;
  gradient: Float32Array;
}

interface Stage {
  convolution: Convolution;
  input: Tensor;
  output: Tensor;
  rectified: boolean;
}

/** Sums over a lot of views. */
export interface Losses {
  squaredError: number;
  divergence: number;
}

/** The whole VAE in floats, for training and for reconstructions. Its loss is cross-entropy plus KL divergence. */
export class Vae {
  readonly workspace: Workspace = new Workspace();
  readonly parameters: Float32Array = this.workspace.take(Float32Array, PARAMETER_COUNT);
  readonly gradients: Float32Array = this.workspace.take(Float32Array, PARAMETER_COUNT);
  /** The input: a lot of views, with levels from 0 to 1. */
  readonly views: Float32Array;
  /** Standard normal draws for each latent of each view. With zeros, the means are decoded. */
  readonly noise: Float32Array = new Float32Array(LOT * LATENTS);
  private readonly stages: Stage[];
  private readonly posterior: Tensor;
  private readonly latents: Tensor;
  private readonly logits: Tensor;

  constructor(model: VisionModel) {
    const tensor = (size: number): Tensor => ({
      values: this.workspace.take(Float32Array, LOT * size),
      gradient: this.workspace.take(Float32Array, LOT * size),
    });
    const [parameters, gradients] = [splitParameters(this.parameters), splitParameters(this.gradients)];
    const outputs = LAYERS.map((layer) => tensor(sizeOf(outputOf(layer))));
    const views = tensor(VIEW_AREA);
    this.views = views.values;
    this.posterior = outputs[ENCODER.length - 1];
    this.latents = tensor(LATENTS);
    this.logits = outputs[LAYERS.length - 1];
    this.stages = LAYERS.map((layer, i) => ({
      convolution: new Convolution(layer, parameters[i], gradients[i], this.workspace),
      input: i === 0 ? views : i === ENCODER.length ? this.latents : outputs[i - 1],
      output: outputs[i],
      rectified: outputs[i] !== this.posterior && outputs[i] !== this.logits,
    }));
    this.parameters.set(model.parameters);
    this.refresh();
  }

  /** Call this whenever `parameters` have changed. */
  refresh(): void {
    for (const { convolution } of this.stages) convolution.refresh();
  }

  forward(): Losses {
    const { kernels } = this.workspace;
    let divergence = 0;
    for (const { convolution, input, output, rectified } of this.stages) {
      convolution.forward(input.values, output.values);
      if (rectified) kernels.leak(output.values.byteOffset, output.values.byteOffset, output.values.length);
      if (output === this.posterior) divergence = this.drawLatents();
    }
    const { values, gradient } = this.logits;
    return {
      squaredError: kernels.sigmoidErrors(values.byteOffset, this.views.byteOffset, gradient.byteOffset, values.length),
      divergence,
    };
  }

  /** Adds the gradients of the last `forward` to `gradients`. */
  backward(): void {
    for (const { convolution, input, output, rectified } of this.stages.toReversed()) {
      if (output === this.posterior) this.backwardThroughLatents();
      if (rectified) {
        this.workspace.kernels.leak(output.gradient.byteOffset, output.values.byteOffset, output.values.length);
      }
      convolution.backward(input.values, output.gradient, input.values === this.views ? undefined : input.gradient);
    }
  }

  /** What the last `forward` made of the views. */
  reconstructions(): Float32Array {
    return this.logits.gradient.map((error, i) => this.views[i] + error);
  }

  /** z = mean + deviation * noise. It returns the KL divergence from the prior (Kingma and Welling, appendix B). */
  private drawLatents(): number {
    const { values } = this.posterior;
    let divergence = 0;
    for (let i = 0; i < this.noise.length; i++) {
      const [mean, logVariance] = [values[meanIndex(i)], values[meanIndex(i) + LATENTS]];
      const deviation = exp(logVariance / 2);
      this.latents.values[i] = mean + deviation * this.noise[i];
      divergence += (mean * mean + deviation * deviation - logVariance - 1) / 2;
    }
    return divergence;
  }

  private backwardThroughLatents(): void {
    const { values, gradient } = this.posterior;
    for (let i = 0; i < this.noise.length; i++) {
      const at = meanIndex(i);
      const deviation = exp(values[at + LATENTS] / 2);
      gradient[at] = this.latents.gradient[i] + values[at];
      gradient[at + LATENTS] = (this.latents.gradient[i] * this.noise[i] * deviation + deviation * deviation - 1) / 2;
    }
  }
}

/** Each view's means are followed by its log variances. */
function meanIndex(latent: number): number {
  return 2 * latent - (latent % LATENTS);
}
