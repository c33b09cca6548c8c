import { sin, tanh } from '../math/functions.js';
import { LATENTS } from '../vision/architecture.js';
import type { Wiring } from './wiring.js';

/** The VAE's means are about standard normal. This brings them to about -1..1, like the other inputs. */
const LATENT_SCALE = 0.5;

/** Reads one output, from -1 to 1, as it now is. */
export type Channel = () => number;

/**
 * tanh(W x + b), with a pattern generator that it drives and hears.
 * Inputs: latents, joint angles, the last value of each other output, and the pattern. `Wiring` names the outputs.
 * The weights are one row an output, with its bias last.
 */
export class Controller {
  readonly inputs: Float64Array;
  readonly outputs: Float64Array;
  private readonly weights: Float64Array;
  private phase: number = 0;

  constructor(
    private readonly wiring: Wiring,
    weights: ArrayLike<number>,
  ) {
    this.inputs = new Float64Array(LATENTS + wiring.length);
    this.outputs = new Float64Array(wiring.length);
    this.weights = Float64Array.from(weights);
  }

  /** What the pattern generator gave in the last tick. */
  get pattern(): number {
    return this.inputs[this.inputs.length - 1];
  }

  /** An output that this controller lacks stays at 0. */
  channel(name: string): Channel {
    const index = this.wiring.indexOf(name);
    return index < 0 ? () => 0 : () => this.outputs[index];
  }

  /** One tick. It returns `outputs`. */
  act(latents: Float64Array, angles: Float64Array): Float64Array {
    const { inputs, outputs, weights } = this;
    const stimulation = outputs.length - 1;
    for (let i = 0; i < LATENTS; i++) inputs[i] = latents[i] * LATENT_SCALE;
    for (let i = 0; i < stimulation; i++) inputs[LATENTS + i] = i < angles.length ? angles[i] : outputs[i];
    inputs[LATENTS + stimulation] = sin(this.phase);

    for (let row = 0, at = 0; row < outputs.length; row++) {
      let total = 0;
      for (let i = 0; i < inputs.length; i++) total += weights[at++] * inputs[i];
      outputs[row] = tanh(total + weights[at++]);
    }
    this.phase = (this.phase + Math.PI * Math.abs(outputs[stimulation])) % (2 * Math.PI);
    return outputs;
  }
}
