import type { Remote } from 'comlink';
import { useEffect, useRef } from 'preact/hooks';
import type { Drawing } from '../../../drawing/drawing.js';
import { useThread } from '../thread.js';
import type { CreatureWorker } from './worker.js';

export function startCreatureWorker(): Worker {
  return new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
}

type DrawingTask = <T>(drawing: Drawing, task: (worker: Remote<CreatureWorker>) => Promise<T>) => Promise<T>;

/** Runs tasks on a thread that holds a drawing. Each drawing is sent to it only once. */
export function useDrawingThread(): DrawingTask {
  const thread = useThread<CreatureWorker>(startCreatureWorker);
  const sent = useRef<Drawing>(undefined);
  // The worker loads while the first drawing is still being made.
  useEffect(() => thread.prepare(), []);
  return (drawing, task) =>
    thread.run(async (worker) => {
      if (sent.current !== drawing) await worker.hold((sent.current = drawing));
      return task(worker);
    });
}
