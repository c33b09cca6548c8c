// Which outputs a controller has, and how its weights carry over to one that has others.
import { LATENTS } from '../vision/architecture.js';
import type { Body } from './body.js';
import type { CreatureSettings } from './settings.js';

/** The names of a controller's outputs, in order. Its inputs are the latents, and then one that answers to each output. */
export type Wiring = string[];

export function wiringOf(
  { parts, joints, brushes }: Body,
  { palette, vision }: Pick<CreatureSettings, 'palette' | 'vision'>,
): Wiring {
  return [
    ...joints.map(({ child }) => parts[child].name),
    ...brushes.map((_, number) => `pressure ${number}`),
    ...(palette.length > 1 ? brushes.map((_, number) => `ink ${number}`) : []),
    ...(vision === 'attention' ? ['zoom'] : []),
    'stimulation',
  ];
}

/** How many weights a controller has, biases included: 658 for the paper's. */
export function weightCount({ length }: Wiring): number {
  return length * (LATENTS + length + 1);
}

/** For each weight of `to`, the index of the weight of `from` that joins the same input and output, or else -1. */
export function weightSources(from: Wiring, to: Wiring): number[] {
  const rows = to.map((name) => from.indexOf(name));
  const width = LATENTS + from.length + 1;
  const latents = Array.from({ length: LATENTS }, (_, latent) => latent);
  const columns = [...latents, ...rows.map((row) => (row < 0 ? -1 : LATENTS + row)), width - 1];
  return rows.flatMap((row) => columns.map((column) => (row < 0 || column < 0 ? -1 : row * width + column)));
}

/** What is new starts at 0, so the outputs that remain do as they did. */
export function carried(weights: ArrayLike<number>, sources: number[]): number[] {
  return sources.map((source) => (source < 0 ? 0 : weights[source]));
}
