import { readObjective } from '../../evolution/objective.js';
import type { EvolutionSettings } from '../../evolution/settings.js';
import { InputError } from '../../settings/errors.js';

/** Neither a request nor a run's files can make the studio load code. */
export function refuseModule({ objective }: EvolutionSettings): void {
  if (['module', 'function'].includes(readObjective(objective).kind)) {
    throw new InputError(`The objective ${objective} is code, which the studio never runs; use the command line.`);
  }
}
