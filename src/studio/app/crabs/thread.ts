import { type Thread, useThread } from '../thread.js';
import type { CrabWorker } from './worker.js';

export function useCrabThread(): Thread<CrabWorker> {
  return useThread(() => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }));
}
