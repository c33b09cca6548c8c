import { growBody } from '../creature/body.js';
import { weightCount } from '../creature/controller.js';
import { HEXAPOD } from '../creature/genome.js';
import type { Creature } from '../creature/rollout.js';
import { Cma } from '../search/cma.js';
import type { Result } from './evaluation.js';
import type { EvolutionSettings } from './settings.js';

/** Proposes creatures and learns from how they did. */
export interface Search {
  ask(): Creature[];
  tell(results: Result[]): void;
  /** How widely it is about to search, if it has such a figure. */
  stepSize?(): number;
  /** Everything needed to go on from the last `tell`. */
  save(): Uint8Array;
}

/** The paper's search: CMA-ES over the hexapod's weights, from a mean of 0 or from where it was saved. */
export function weightSearch({ population, stepSize, seed }: EvolutionSettings, saved?: Uint8Array): Search {
  const cma = saved
    ? Cma.restore(saved)
    : Cma.start(new Float64Array(weightCount(growBody(HEXAPOD))), { population, stepSize, seed });
  return {
    ask: () => cma.ask().map((weights) => ({ body: HEXAPOD, weights })),
    tell: (results) => cma.tell(results.map(({ objective }) => objective)),
    stepSize: () => cma.stepSize,
    save: () => cma.save(),
  };
}
