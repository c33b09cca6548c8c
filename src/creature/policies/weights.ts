// Which weights a creature has, and how they carry over to one that has others.
import type { Body } from '../body/body.js';
import type { CreatureSettings } from '../settings.js';
import { spacesOf } from '../spaces.js';
import { POLICIES } from './policies.js';

/** The paper's creature has 658. */
export function weightNamesOf(body: Body, settings: CreatureSettings): string[] {
  return POLICIES[settings.policy].weightNames(spacesOf(body, settings));
}

/** For each weight of `to`, the index of the weight of `from` that has its name, or else -1. */
export function weightSources(from: string[], to: string[]): number[] {
  const indices = new Map(from.map((name, index) => [name, index]));
  return to.map((name) => indices.get(name) ?? -1);
}

/** What is new starts at 0, so the actions that remain do as they did. */
export function carried(weights: ArrayLike<number>, sources: number[]): number[] {
  return sources.map((source) => (source < 0 ? 0 : weights[source]));
}
