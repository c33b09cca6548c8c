import type { Evaluator } from '../evolution/evaluation.js';
import { InputError } from '../settings/errors.js';
import { withoutPasswords } from '../settings/secrets.js';
import { Pool } from './pool.js';
import type { RunNeeds } from './redis/protocol.js';

/** A thread or a worker can fail for reasons of its own, so a job is given up only when it has failed this often. */
const ATTEMPTS = 3;

/** Where rollouts are done. */
export interface EvaluatorOptions {
  /** Threads to work on; by default, one a core. */
  workers?: number;
  /** The URL of a Redis server whose workers do the rollouts, in place of threads. */
  redis?: string;
  /** Called with a sentence when work has to wait, as for a worker, and when it goes on. */
  onNotice?: (notice: string) => void;
}

export interface OpenEvaluator {
  evaluate: Evaluator;
  /** Unfinished jobs are rejected. */
  close: () => Promise<void>;
}

async function open({ workers, redis, onNotice }: EvaluatorOptions, needs: RunNeeds): Promise<OpenEvaluator> {
  if (redis !== undefined) {
    const { Coordinator } = await import('./redis/coordinator.js');
    const coordinator = await Coordinator.open(redis, { ...needs, onNotice });
    onNotice?.(`Rollouts go to the workers of ${withoutPasswords(redis)}; --no-redis keeps them on this machine.`);
    return coordinator;
  }
  const pool = new Pool(workers);
  return { evaluate: pool.evaluator(needs.model, needs.module), close: () => pool.close() };
}

export async function openEvaluator(options: EvaluatorOptions, needs: RunNeeds): Promise<OpenEvaluator> {
  const opened = await open(options, needs);
  let closed: Promise<void> | undefined;
  return {
    async evaluate(job) {
      for (let attempt = 1; ; attempt++) {
        if (closed) throw new Error('The evaluator is closed.');
        try {
          return await opened.evaluate(job);
        } catch (error) {
          if (attempt === ATTEMPTS || error instanceof InputError) throw error;
        }
      }
    },
    close: () => (closed ??= opened.close()),
  };
}

/** Refuses a Redis server that cannot be used. Call this before a run is created. */
export async function checkRedis({ redis }: EvaluatorOptions): Promise<void> {
  if (redis === undefined) return;
  const [{ connect }, { readAddress }] = [await import('./redis/connection.js'), await import('./redis/address.js')];
  (await connect(readAddress(redis))).disconnect();
}
