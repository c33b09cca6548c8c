import { BODIES } from '../../../creature/body/bodies.js';
import { FUNCTION_WORDS } from '../../../evolution/objective.js';
import type { EvolutionSettings } from '../../../evolution/settings.js';
import { briefly } from '../../../evolution/wording.js';
import type { RunState, RunStatus } from '../../protocol.js';

const STATES: Record<RunState, string> = {
  running: 'Running',
  elsewhere: 'Running elsewhere',
  stopping: 'Stopping',
  stopped: 'Stopped',
  finished: 'Finished',
  damaged: 'Damaged',
};

export function progressOf({ state, done, settings }: RunStatus): string {
  return `${STATES[state]}, ${done} of ${settings.generations}`;
}

/** Whether some process is evolving the run. */
export function isAtWork({ state }: RunStatus): boolean {
  return ['running', 'elsewhere', 'stopping'].includes(state);
}

/** What the number of each of a run's paintings is. */
export function aimOf({ objective, rollouts }: EvolutionSettings): string {
  const isOneScore = /^\w+$/.test(objective) && objective !== FUNCTION_WORDS;
  const aim = isOneScore ? objective.replaceAll('_', ' ') : 'objective';
  return rollouts > 1 ? `mean ${aim}` : aim;
}

/** A built-in body's name, or words for any other. */
export function bodyName(body: unknown): string {
  return Object.hasOwn(BODIES, briefly(body)) ? briefly(body) : 'its own';
}
