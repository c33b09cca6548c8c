// Policies that are layers of tanh(W x + b), with a pattern generator that they drive and hear. The paper's has one layer.
// Outputs: the actions, and then the generator's stimulation.
// Inputs: the observation, the last value of each action that is not a joint's, and the pattern.
// The weights are layer after layer, one row a unit, with its bias last.
import { pairs } from 'd3-array';
import { sin, tanh } from '../../math/functions.js';
import type { Policy, PolicyKind, Spaces } from './policy.js';

/** The actions of which the observation says nothing. */
function unobserved({ observations, actions }: Spaces): string[] {
  return actions.filter((name) => !observations.includes(name));
}

class NetworkPolicy implements Policy {
  pattern: number = 0;
  private readonly weights: Float64Array;
  /** The values of the inputs, of any hidden units, and of the outputs. */
  private readonly layers: Float64Array[];
  private readonly action: Float64Array;
  /** The indices of the outputs that are fed back. */
  private readonly fedBack: number[];
  private phase: number = 0;

  constructor(weights: readonly number[], spaces: Spaces, sizes: number[]) {
    this.weights = Float64Array.from(weights);
    this.fedBack = unobserved(spaces).map((name) => spaces.actions.indexOf(name));
    this.layers = sizes.map((size) => new Float64Array(size));
    this.action = this.layers.at(-1)!.subarray(0, -1);
  }

  /** The array is used again by the next call. */
  act(observation: Float64Array): Float64Array {
    const { layers, weights, fedBack } = this;
    const [inputs, outputs] = [layers[0], layers[layers.length - 1]];
    inputs.set(observation);
    for (let i = 0; i < fedBack.length; i++) inputs[observation.length + i] = outputs[fedBack[i]];
    inputs[inputs.length - 1] = this.pattern = sin(this.phase);

    for (let layer = 1, at = 0; layer < layers.length; layer++) {
      const from = layers[layer - 1];
      const to = layers[layer];
      for (let row = 0; row < to.length; row++) {
        let total = 0;
        for (let i = 0; i < from.length; i++) total += weights[at++] * from[i];
        to[row] = tanh(total + weights[at++]);
      }
    }
    this.phase = (this.phase + Math.PI * Math.abs(outputs[outputs.length - 1])) % (2 * Math.PI);
    return this.action;
  }
}

/** A network with so many hidden units, or with none. */
export function network(hidden: number): PolicyKind {
  const units = Array.from({ length: hidden }, (_, unit) => `unit ${unit}`);
  const layersOf = (spaces: Spaces): string[][] =>
    [[...spaces.observations, ...unobserved(spaces), 'pattern'], units, [...spaces.actions, 'stimulation']].filter(
      (names) => names.length > 0,
    );
  return {
    weightNames: (spaces) =>
      pairs(layersOf(spaces)).flatMap(([from, to]) =>
        to.flatMap((output) => [...from, 'bias'].map((input) => `${input} to ${output}`)),
      ),
    create: (weights, spaces) =>
      new NetworkPolicy(
        weights,
        spaces,
        layersOf(spaces).map(({ length }) => length),
      ),
  };
}
