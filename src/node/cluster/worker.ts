import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import type { Job, Result } from '../../evolution/evaluation.js';
import { check } from '../../settings/check.js';
import { parseJson } from '../../settings/json.js';
import { type VisionModel, unpackModel } from '../../vision/model.js';
import { hashModule, loadObjective } from '../objective-module.js';
import { Pool } from '../pool.js';
import { connect, readAddress, reportOutages } from './address.js';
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
  if (!needs.module || needs.module === own.module) return undefined;
  return `A run has an objective module (${needs.module.slice(0, 12)}) that this worker ${own.module ? 'has another version of' : 'was not given'}, so it takes none of that run's jobs; name that file with --objective.`;
}

/** Does the jobs that a queue gives it. Rollouts run in the pool, which leaves this thread free to renew their locks. */
class Bench {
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
    const reply: Omit<Reply, 'task'> = await this.evaluate(order, keys, module, unwanted.signal).then(
      (result) => ({ result }),
      ({ message }: Error) => (this.stopping.aborted || unwanted.signal.aborted ? {} : { error: message }),
    );
    clearInterval(doubt);
    if (!(await isWanted())) return;
    await this.redis
      .multi()
      .rpush(keys.replies, packReply({ ...reply, task: order.task }))
      .expire(keys.replies, LIFETIME)
      .exec();
    if (reply.error) throw new Error(reply.error);
  }

  /** It gives nothing if Redis has lost what the job needs. The controller then puts that back. */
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

/** Does the rollouts of every run on a Redis server that it can, until `signal` stops it. */
export async function work(url: string, { workers, objective, signal, onNotice }: WorkerOptions): Promise<void> {
  const address = readAddress(url);
  const own = needsOf(objective && (await hashModule(objective)));
  if (objective) await loadObjective(objective);
  const pool = new Pool(workers);
  const [redis, listener] = [await connect(address), await connect(address)];
  const said = new LRUCache<string, boolean>({ max: 100 });
  const sayOnce = (notice?: string): void => {
    if (notice && !said.has(notice)) onNotice?.(notice);
    if (notice) said.set(notice, true);
  };
  reportOutages(redis, address, (notice) => onNotice?.(notice));

  const bench = new Bench(redis, pool, signal);
  const modules = new Map([[queueFor(needsOf()), undefined as string | undefined]]).set(queueFor(own), objective);
  const takers = [...modules].map(([queue, module]) =>
    // The controller sends a job again when it is overdue, so BullMQ need not look for stalled ones, nor fail them.
    new Worker(queue, ({ data }) => bench.serve(queue, data, module), {
      connection: redis,
      prefix: PREFIX,
      concurrency: pool.size,
      skipStalledCheck: true,
      runRetryDelay: 500,
      drainDelay: 1,
    })
      .on('failed', (_, { message }) => sayOnce(`A job failed: ${message}`))
      // Outages are reported above, and a job that its controller has removed is no fault.
      .on('error', () => {}),
  );
  listener.on('message', (_, text) => {
    Promise.resolve(text)
      .then(() => sayOnce(whyNot(check(needsSchema, parseJson(text, 'A notice'), 'A notice'), own)))
      .catch(({ message }: Error) => sayOnce(message));
  });
  await listener.subscribe(channel(address, 'needs'), ...takers.map(({ name }) => channel(address, `workers:${name}`)));
  onNotice?.(`Working for ${address.shown} on ${pool.size} ${pool.size === 1 ? 'thread' : 'threads'}.`);

  if (!signal.aborted) await once(signal, 'abort');
  const closed = Promise.all(takers.map((taker) => taker.close()));
  await pool.close();
  await Promise.race([closed, sleep(PARTING_MS, 0, { ref: false })]);
  for (const connection of [redis, listener]) connection.disconnect();
}
