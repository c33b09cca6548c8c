import { type Thread, useThread } from '../thread.js';
import type { CrabWorker } from './worker.js';

/** A colony can take minutes, so one that is no longer wanted is not waited for. */
const PATIENCE_MS = 1000;

export function startCrabWorker(): Worker {
  return new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
}

export function useCrabThread(): Thread<CrabWorker> {
  return useThread(startCrabWorker, PATIENCE_MS);
}
