// The paper's policy: tanh(W x + b), with a pattern generator that it drives and hears.
// Outputs: the actions, and then the generator's stimulation.
// Inputs: the observation, the last value of each action that is not a joint's, and the pattern.
// The weights are one row an output, with its bias last.
import { sin, tanh } from '../../math/functions.js';
import type { Policy, PolicyKind, Spaces } from './policy.js';

/** The actions of which the observation says nothing. */
function unobserved({ observations, actions }: Spaces): string[] {
  return actions.filter((name) => !observations.includes(name));
}

class LinearPolicy implements Policy {
  pattern: number = 0;
  private readonly weights: Float64Array;
  private readonly inputs: Float64Array;
  private readonly outputs: Float64Array;
  private readonly action: Float64Array;
  /** The indices of the outputs that are fed back. */
  private readonly fedBack: number[];
  private phase: number = 0;

  constructor(weights: readonly number[], spaces: Spaces) {
    this.weights = Float64Array.from(weights);
    this.fedBack = unobserved(spaces).map((name) => spaces.actions.indexOf(name));
    this.inputs = new Float64Array(spaces.observations.length + this.fedBack.length + 1);
    this.outputs = new Float64Array(spaces.actions.length + 1);
    this.action = this.outputs.subarray(0, -1);
  }

  /** The array is used again by the next call. */
  act(observation: Float64Array): Float64Array {
    const { inputs, outputs, weights, fedBack } = this;
    inputs.set(observation);
    for (let i = 0; i < fedBack.length; i++) inputs[observation.length + i] = outputs[fedBack[i]];
    inputs[inputs.length - 1] = this.pattern = sin(this.phase);

    for (let row = 0, at = 0; row < outputs.length; row++) {
      let total = 0;
      for (let i = 0; i < inputs.length; i++) total += weights[at++] * inputs[i];
      outputs[row] = tanh(total + weights[at++]);
    }
    this.phase = (this.phase + Math.PI * Math.abs(outputs[outputs.length - 1])) % (2 * Math.PI);
    return this.action;
  }
}

export const linear: PolicyKind = {
  weightNames(spaces) {
    const inputs = [...spaces.observations, ...unobserved(spaces), 'pattern', 'bias'];
    return [...spaces.actions, 'stimulation'].flatMap((output) => inputs.map((input) => `${input} to ${output}`));
  },
  create: (weights, spaces) => new LinearPolicy(weights, spaces),
};
