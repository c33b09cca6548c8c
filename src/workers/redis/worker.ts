import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import type { Job, Result } from '../../evolution/evaluation.js';
import { check } from '../../settings/check.js';
import { parseJson } from '../../settings/json.js';
import { type VisionModel, unpackModel } from '../../vision/model.js';
import { hashModule, loadObjective } from '../../files/modules.js';
import { loadedPlugins } from '../../files/plugin-files.js';
import { Pool } from '../pool.js';
import { readAddress } from './address.js';
import { answerOf, connectAll, lacksRight, reportOutages, unusable } from './connection.js';
import {
  LIFETIME,
  type Needs,
  type Order,
  PREFIX,
  type Reply,
  type RunKeys,
  channel,
  hashOf,
  keysOf,
  needsOf,
  needsSchema,
  orderSchema,
  packReply,
  queueFor,
} from './protocol.js';

/** How often a long job asks whether its result is still wanted. */
const DOUBT_MS = 2000;
const PARTING_MS = 2000;

export interface WorkerOptions {
  /** Threads to work on; by default, one a core. */
  workers?: number;
  /** The file of an objective of your own. It is the only one that this worker will run. */
  objective?: string;
  /** Stops the worker, which hands its jobs back. */
  signal: AbortSignal;
  onNotice?: (notice: string) => void;
}

function whyNot(needs: Needs, own: Needs): string | undefined {
  const differing = (['engine', 'protocol'] as const).find((key) => needs[key] !== own[key]);
  if (differing) {
    return `A run needs ${differing} ${needs[differing]}, and this worker has ${differing} ${own[differing]}, so it takes none of that run's jobs; install the same version of Bowerbird on both.`;
  }
  const plugin = needs.plugins.find(({ hash }) => ![...loadedPlugins.values()].includes(String(hash)));
  if (plugin) {
    return `A run needs the plugin ${plugin.name}, which this worker lacks or has another version of, so it takes none of that run's jobs; name that file with --plugin.`;
  }
  if (!needs.module || needs.module === own.module) return undefined;
  return `A run has an objective module (${needs.module.slice(0, 12)}) that this worker ${own.module ? 'has another version of' : 'was not given'}, so it takes none of that run's jobs; name that file with --objective.`;
}

/** Does the jobs that a queue gives it. Rollouts run in the pool, which leaves this thread free to renew their locks. */
class JobRunner {
  private readonly bodies: LRUCache<string, object> = new LRUCache({ max: 256 });
  private readonly models: LRUCache<string, VisionModel> = new LRUCache({ max: 16 });

  constructor(
    private readonly redis: Redis,
    private readonly pool: Pool,
    private readonly stopping: AbortSignal,
  ) {}

  async serve(queue: string, data: unknown, module?: string): Promise<void> {
    const order = check(orderSchema, data, 'A job');
    const keys = keysOf(queue, order.run);
    const isWanted = async (): Promise<boolean> => (await this.redis.sismember(keys.wanted, order.task)) === 1;
    if (!(await isWanted())) return;

    // A thread that hangs is ended here, once another worker has done the job or the run has stopped.
    const unwanted = new AbortController();
    const doubt = setInterval(
      () =>
        void isWanted().then(
          (is) => is || unwanted.abort(),
          () => {},
        ),
      DOUBT_MS,
    );
    const reply: Omit<Reply, 'task'> = await this.evaluate(order, keys, module, unwanted.signal)
      .then(
        (result) => ({ result }),
        (error: Error) => {
          if (lacksRight(error)) throw error;
          return this.stopping.aborted || unwanted.signal.aborted ? {} : { error: error.message };
        },
      )
      .finally(() => clearInterval(doubt));
    if (!(await isWanted())) return;
    await this.redis
      .multi()
      .rpush(keys.replies, packReply({ ...reply, task: order.task }))
      .expire(keys.replies, LIFETIME)
      .exec();
    if (reply.error) throw new Error(reply.error);
  }

  /** It gives nothing if Redis has lost what the job needs. The coordinator then puts that back. */
  private async evaluate(
    { job }: Order,
    keys: RunKeys,
    module: string | undefined,
    signal: AbortSignal,
  ): Promise<Result | undefined> {
    const fetch = async <T extends object>(
      cache: LRUCache<string, T>,
      hash: string,
      read: (bytes: Buffer) => [T, string],
    ): Promise<T | undefined> => {
      const bytes = cache.has(hash) ? null : await this.redis.getBuffer(keys.content(hash));
      if (bytes) {
        const [value, actual] = read(bytes);
        if (actual !== hash) throw new Error(`What Redis holds as ${hash.slice(0, 12)} has another hash.`);
        cache.set(hash, value);
      }
      return cache.get(hash);
    };
    const body = await fetch(this.bodies, job.recipe.body, (bytes) => [
      parseJson(String(bytes), 'A body') as object,
      hashOf(bytes),
    ]);
    const model = await fetch(this.models, job.recipe.visionModel, (bytes) => {
      const unpacked = unpackModel(bytes, 'A vision model');
      return [unpacked, unpacked.hash];
    });
    return (
      body &&
      model &&
      this.pool.evaluator(model, module, signal)({ ...job, recipe: { ...job.recipe, body } } as unknown as Job)
    );
  }
}

/** Does the rollouts of every run on a Redis server that it can, until `signal` stops it or Redis denies it a right. */
export async function work(url: string, { workers, objective, signal, onNotice }: WorkerOptions): Promise<void> {
  const address = readAddress(url);
  const own = needsOf(objective && (await hashModule(objective)));
  if (objective) await loadObjective(objective);
  const pool = new Pool(workers);
  const [redis, listener] = await connectAll(address, 2);
  const said = new LRUCache<string, boolean>({ max: 100 });
  const sayOnce = (notice?: string): void => {
    if (notice && !said.has(notice)) onNotice?.(notice);
    if (notice) said.set(notice, true);
  };
  reportOutages(redis, address, (notice) => onNotice?.(notice));

  const refused = new AbortController();
  const stopping = AbortSignal.any([signal, refused.signal]);
  const stopIfRefused = (fault: Error): void => {
    if (lacksRight(fault)) refused.abort(unusable(address, fault));
  };

  const runner = new JobRunner(redis, pool, stopping);
  const takers = new Map<string, Worker>();
  /** Begins to take jobs from the queue for some needs, unless it does already. */
  async function serveQueue(needs: Needs): Promise<void> {
    const queue = queueFor(needs);
    if (takers.has(queue) || stopping.aborted) return;
    // The coordinator sends a job again when it is overdue, so BullMQ need not look for stalled ones, nor fail them.
    const taker = new Worker(queue, ({ data }) => runner.serve(queue, data, needs.module && objective), {
      connection: redis,
      prefix: PREFIX,
      concurrency: pool.size,
      skipStalledCheck: true,
      runRetryDelay: 500,
      drainDelay: 1,
      // If its connection fails at the start, a running one spins, and no signal is heard.
      autorun: false,
    })
      .on('failed', (_, fault) =>
        lacksRight(fault) ? stopIfRefused(fault) : sayOnce(`A job failed: ${fault.message}`),
      )
      // Outages are reported above, and a job that its coordinator has removed is no fault.
      .on('error', stopIfRefused);
    takers.set(queue, taker);
    await Promise.all([listener.subscribe(channel(address, `workers:${queue}`)), taker.waitUntilReady()]);
    taker.run().catch((fault: Error) => refused.abort(unusable(address, fault)));
  }

  async function hearOfRun(text: string): Promise<void> {
    const needs = check(needsSchema, parseJson(text, 'A notice'), 'A notice');
    const reason = whyNot(needs, own);
    if (reason) sayOnce(reason);
    else await serveQueue(needs);
  }
  listener.on('message', (_, text) => void hearOfRun(text).catch(({ message }: Error) => sayOnce(message)));

  try {
    const ready = [listener.subscribe(channel(address, 'needs')), serveQueue(needsOf()), serveQueue(own)];
    await answerOf(address, Promise.all(ready));
    onNotice?.(`Working for ${address.shown} on ${pool.size} ${pool.size === 1 ? 'thread' : 'threads'}.`);
    if (!stopping.aborted) await once(stopping, 'abort');
    refused.signal.throwIfAborted();
  } finally {
    const closed = Promise.allSettled([...takers.values()].map((taker) => taker.close()));
    await pool.close();
    await Promise.race([closed, sleep(PARTING_MS, 0, { ref: false })]);
    for (const connection of [redis, listener]) connection.disconnect();
  }
}
