import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Job, Result } from '../../evolution/evaluation.js';
import { quoteCommand } from '../../settings/quoting.js';
import { packModel } from '../../vision/model.js';
import { hashModule } from '../../files/modules.js';
import { type Address, readAddress } from './address.js';
import { answerOf, connectAll, lacksRight, reportOutages, unusable } from './connection.js';
import {
  LIFETIME,
  type Needs,
  type Order,
  PREFIX,
  type RunKeys,
  type RunNeeds,
  channel,
  hashOf,
  keysOf,
  needsOf,
  queueFor,
  unpackReply,
} from './protocol.js';

const SWEEP_MS = 500;
/** A job is overdue after this many times the longest recent one, or at least so long. Each copy is allowed twice as long. */
const PATIENCE = { factor: 4, leastMs: 3000 };
const RECENT = 64;
const CLEANING_MS = 3000;

/** A rollout that is awaited. Each time it is put on the queue, that is a copy with an id of its own. */
interface Task {
  order: Order;
  body: string;
  copies: string[];
  timesOverdue: number;
  /** When its last copy was first seen in a worker's hands. */
  takenAt?: number;
  /** Its last copy was not in Redis at the last sweep. */
  wasMissing?: boolean;
  resolve(result: Result): void;
  reject(error: Error): void;
}

export interface CoordinatorOptions extends RunNeeds {
  onNotice?: (notice: string) => void;
}

/**
 * Hands jobs to workers through Redis. It trusts nothing there to last: twice a second it compares Redis with the tasks
 * that it awaits, and puts back what is missing or overdue. Rollouts are exact, so any copy's result will do.
 */
export class Coordinator {
  private readonly run: string = randomUUID();
  private readonly queue: Queue<Order>;
  private readonly keys: RunKeys;
  private readonly model: Buffer;
  private readonly tasks: Map<number, Task> = new Map();
  private readonly closing: AbortController = new AbortController();
  private readonly recentMs: number[] = [];
  private fresh: Task[] = [];
  /** Copies that were given up on. They can be removed once their workers' locks have lapsed. */
  private abandoned: string[] = [];
  private count: number = 0;
  private lastNotice: string | undefined;
  /** Why no task can be done any more. */
  private refusal: Error | undefined;

  private constructor(
    private readonly address: Address,
    private readonly needs: Needs,
    private readonly options: CoordinatorOptions,
    private readonly connections: Record<'main' | 'replies' | 'presence', Redis>,
  ) {
    // BullMQ's own events are not used, so it keeps next to none.
    this.queue = new Queue(queueFor(needs), {
      connection: connections.main,
      prefix: PREFIX,
      streams: { events: { maxLen: 1 } },
    });
    this.queue.on('error', () => {});
    this.keys = keysOf(this.queue.name, this.run);
    this.model = Buffer.from(packModel(options.model));
    reportOutages(connections.main, address, (notice) => this.say(notice));
    void this.repeat(() => this.receive());
    void this.repeat(() => this.sweep().then(() => this.pause()));
  }

  static async open(url: string, options: CoordinatorOptions): Promise<Coordinator> {
    const address = readAddress(url);
    const needs = needsOf(options.module && (await hashModule(options.module)), options.plugins);
    const [main, replies, presence] = await connectAll(address, 3);
    try {
      await answerOf(address, presence.subscribe(channel(address, `coordinators:${queueFor(needs)}`)));
    } catch (error) {
      for (const connection of [main, replies, presence]) connection.disconnect();
      throw error;
    }
    return new Coordinator(address, needs, options, { main, replies, presence });
  }

  evaluate({ recipe, ...rest }: Job): Promise<Result> {
    if (this.refusal) return Promise.reject(this.refusal);
    const body = JSON.stringify(recipe.body);
    const job = {
      ...rest,
      recipe: { ...recipe, body: hashOf(body) },
    };
    return new Promise((resolve, reject) => {
      const task = {
        order: { run: this.run, task: this.count++, job },
        body,
        copies: [],
        timesOverdue: 0,
        resolve,
        reject,
      };
      this.tasks.set(task.order.task, task);
      // A generation's jobs arrive together, and go out together.
      if (this.fresh.push(task) > 1) return;
      setImmediate(() => void this.send(this.fresh.splice(0)).catch((error: Error) => this.complain(error)));
    });
  }

  /** Rejects what is still awaited, and takes the run out of Redis. If Redis is away, its keys lapse by themselves. */
  async close(): Promise<void> {
    if (this.closing.signal.aborted) return;
    this.closing.abort();
    for (const task of this.tasks.values()) task.reject(new Error('The run was stopped.'));
    const { main, replies, presence } = this.connections;
    replies.disconnect();
    if (main.status === 'ready') {
      await Promise.race([this.clean().catch(() => {}), sleep(CLEANING_MS, 0, { ref: false })]);
    }
    for (const connection of [main, presence]) connection.disconnect();
  }

  private say(notice: string): void {
    if (notice !== this.lastNotice) this.options.onNotice?.(notice);
    this.lastNotice = notice;
  }

  /** Most faults pass, but waiting brings no right that is missing. */
  private complain(fault: Error): void {
    if (this.closing.signal.aborted || this.refusal) return;
    if (!lacksRight(fault)) return this.say(`${fault.message} Trying again.`);
    this.refusal = unusable(this.address, fault);
    for (const task of this.tasks.values()) task.reject(this.refusal);
  }

  private pause(): Promise<void> {
    return sleep(SWEEP_MS, undefined, { signal: this.closing.signal }).catch(() => {});
  }

  private async repeat(step: () => Promise<void>): Promise<void> {
    while (!this.closing.signal.aborted && !this.refusal) {
      await step().catch((error: Error) => (this.complain(error), this.pause()));
    }
  }

  /** Makes sure that Redis holds what these tasks need, for a while longer. */
  private async provide(tasks: Task[]): Promise<void> {
    const { main } = this.connections;
    const awaited = tasks.map(({ order }) => order.task).filter((task) => this.tasks.has(task));
    const contents = new Map<string, string | Buffer>(tasks.map(({ order, body }) => [order.job.recipe.body, body]));
    contents.set(this.options.model.hash, this.model);
    await Promise.all([
      awaited.length > 0 && main.sadd(this.keys.wanted, awaited),
      main.expire(this.keys.wanted, LIFETIME),
      ...[...contents].map(async ([hash, content]) => {
        const key = this.keys.content(hash);
        if (!(await main.expire(key, LIFETIME))) await main.set(key, content, 'EX', LIFETIME);
      }),
    ]);
  }

  private async send(tasks: Task[]): Promise<void> {
    if (tasks.length === 0 || this.closing.signal.aborted) return;
    const jobs = tasks.map((task) => {
      // An id must not be an integer, nor hold a colon.
      const jobId = `${this.run}-${task.order.task}-${task.copies.length}`;
      task.copies.push(jobId);
      Object.assign(task, { takenAt: undefined, wasMissing: false });
      return { name: 'rollout', data: task.order, opts: { jobId, removeOnComplete: true, removeOnFail: true } };
    });
    await this.provide(tasks);
    await this.queue.addBulk(jobs);
  }

  private async receive(): Promise<void> {
    const popped = await this.connections.replies.blpopBuffer(this.keys.replies, LIFETIME);
    if (!popped) return;
    const { task: number, result, error } = unpackReply(popped[1]);
    const task = this.tasks.get(number);
    if (!task) return;
    if (!result && error === undefined) return this.send([task]);
    this.tasks.delete(number);
    this.connections.main.srem(this.keys.wanted, number).catch(() => {});
    if (!result) return task.reject(new Error(error));
    this.recentMs[number % RECENT] = task.takenAt ? performance.now() - task.takenAt : 0;
    task.resolve(result);
  }

  private async listeners(role: 'workers' | 'coordinators'): Promise<number> {
    return Number(
      (await this.connections.main.pubsub('NUMSUB', channel(this.address, `${role}:${this.queue.name}`)))[1],
    );
  }

  private async sweep(): Promise<void> {
    const { main } = this.connections;
    await main.publish(channel(this.address, 'needs'), JSON.stringify(this.needs));
    const tasks = [...this.tasks.values()].filter(({ copies }) => copies.length > 0);
    if (tasks.length === 0) return;
    await this.provide(tasks);
    const patience = Math.max(PATIENCE.leastMs, PATIENCE.factor * Math.max(0, ...this.recentMs.filter(Boolean)));
    const needsCopy = await Promise.all(
      tasks.map(async (task) => {
        const copy = task.copies.at(-1)!;
        const [added, taken] = await main.hmget(this.queue.toKey(copy), 'timestamp', 'processedOn');
        if (taken) task.takenAt ??= performance.now();
        // A job that has just gone may have a reply on its way, so it gets one more sweep.
        const isLost = !added && task.wasMissing;
        const isOverdue = performance.now() - (task.takenAt ?? Infinity) > patience * 2 ** task.timesOverdue;
        task.wasMissing = !added;
        task.timesOverdue += Number(isOverdue);
        if (isOverdue) this.abandoned.push(copy);
        return isLost || isOverdue;
      }),
    );
    await this.send(tasks.filter(({ order }, i) => needsCopy[i] && this.tasks.has(order.task)));
    const removed = await Promise.all(this.abandoned.map((copy) => this.queue.remove(copy)));
    this.abandoned = this.abandoned.filter((_, i) => !removed[i]);

    const objective = this.options.module ? ['--objective', basename(this.options.module)] : [];
    const plugins = this.needs.plugins.flatMap(({ name }) => ['--plugin', name]);
    const words = ['bowerbird', 'worker', '--redis', this.address.shown, ...objective, ...plugins];
    const waiting = `Waiting for a worker. Start one on any machine with: ${quoteCommand(words, process.platform === 'win32')}`;
    if ((await this.listeners('workers')) === 0) this.say(waiting);
    else if (this.lastNotice === waiting) this.say('A worker has joined.');
  }

  /** The last coordinator of a queue removes all of it, with whatever dead processes have left there. */
  private async clean(): Promise<void> {
    const { main, presence } = this.connections;
    await presence.unsubscribe();
    const isLast = (await this.listeners('coordinators')) === 0;
    const copies = [...this.tasks.values()].flatMap((task) => task.copies);
    await Promise.all([...copies, ...this.abandoned].map((copy) => this.queue.remove(copy)));
    const match = isLast ? this.queue.toKey('*') : this.keys.content('*');
    for await (const keys of main.scanStream({ match, count: 1000 }) as AsyncIterable<string[]>) {
      if (keys.length > 0) await main.unlink(keys);
    }
  }
}
