import { readObjective } from '../../evolution/objective.js';
import type { EvolutionSettings } from '../../evolution/settings.js';
import { InputError } from '../../settings/errors.js';

/** Neither a request nor a run's files can make the studio load code. */
export function refuseModule({ objective, taste }: EvolutionSettings): void {
  if (['module', 'function'].includes(readObjective(objective, taste).kind)) {
    throw new InputError(`The objective ${objective} is code, which the studio never runs; use the command line.`);
  }
}
