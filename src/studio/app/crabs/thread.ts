import { type Thread, useThread } from '../thread.js';
import type { CrabWorker } from './worker.js';

/** A colony can take minutes, so one that is no longer wanted is not waited for. */
const PATIENCE_MS = 1000;

export function useCrabThread(): Thread<CrabWorker> {
  return useThread(() => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }), PATIENCE_MS);
}
