import type { KeptPainting, RunState, RunStatus } from '../../protocol.js';
import type { Query } from '../place.js';
import { address } from '../server.js';

const STATES: Record<RunState, string> = {
  running: 'Running',
  elsewhere: 'Running elsewhere',
  stopped: 'Stopped',
  finished: 'Finished',
};

export function progressOf({ state, done, settings }: RunStatus): string {
  return `${STATES[state]}, ${done} of ${settings.generations}`;
}

/** A painting of a run, as the page shows it. */
export interface ShownPainting {
  /** Which it is, as `render` is told: by its generation or by its cell. */
  which: Query & Omit<KeptPainting, 'run'>;
  title: string;
  objective: number | null;
}

export function bestOf({ generation, objective }: { generation: number; objective: number | null }): ShownPainting {
  return { which: { generation: String(generation) }, title: `Generation ${generation}`, objective };
}

/** The objective is in the address so that a painting which takes another's place is fetched anew. */
export function thumbnailOf(run: string, { which, objective }: ShownPainting): string {
  return address('/api/painting.webp', { run, ...which, objective: String(objective) });
}
