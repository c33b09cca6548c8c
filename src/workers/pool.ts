import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { Evaluator } from '../evolution/evaluation.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { group, wholeNumber } from '../settings/fields.js';
import type { VisionModel } from '../vision/model.js';
import { packageFile } from '../files/package.js';
import { watchThreadScratch } from '../files/scratch.js';
import { loadedPlugins } from '../files/plugin-files.js';

/** What a thread can do, by name. `operations/thread.ts` fills this in, as the tasks come from every layer. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tasks {}

export interface Request {
  name: keyof Tasks;
  input: unknown;
  /** The files of the plugins that the task may need, each with its hash. */
  plugins: Map<string, string>;
}

/** An error loses its class on the way from another thread, so one in the user's input travels as its message. */
export type Outcome = { output: unknown } | { inputError: string };

export const poolSettings = group({
  workers: wholeNumber(1, 1024).optional().describe('threads to work on (default: one a core)'),
});

/** Worker threads. Declare it with `await using`, or close it when done. */
export class Pool {
  readonly size: number;
  private readonly threads: Piscina;
  private readonly scratch: ReturnType<typeof watchThreadScratch>;
  private closed: Promise<void> | undefined;

  /** Tasks that wait for files keep a thread busier if it holds more than one: `tasksAThread`. */
  constructor(workers?: number, tasksAThread: number = 1) {
    this.size = check(poolSettings, { workers }, 'The pool').workers ?? availableParallelism();
    this.scratch = watchThreadScratch();
    // Piscina is loaded here, so that a command which needs no threads starts sooner.
    this.threads = new (createRequire(import.meta.url)('piscina') as typeof Piscina)({
      filename: packageFile('dist/cli/thread.js'),
      env: { ...(process.env as Record<string, string>), ...this.scratch.env },
      minThreads: 0,
      maxThreads: this.size,
      idleTimeout: 60_000,
      // Otherwise the task at the head of the queue goes to its back whenever every thread is busy.
      stricterFIFO: true,
      concurrentTasksPerWorker: tasksAThread,
    });
    // A thread that crashes between tasks has lost nothing, and another takes its place.
    this.threads.on('error', () => {});
  }

  /** `signal` gives a task up, and ends its thread if it has begun. */
  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    // Piscina would start new threads.
    if (this.closed) throw new Error('The pool is closed.');
    const outcome = (await this.threads
      .run({ name, input, plugins: loadedPlugins } satisfies Request, { signal })
      .catch((cause: Error) => {
        const { message } = cause;
        throw /^worker (exited|terminated)/i.test(message)
          ? new Error(`A thread crashed (${message}).`, { cause })
          : cause;
      })) as Outcome;
    if ('inputError' in outcome) throw new InputError(outcome.inputError);
    return outcome.output as Awaited<ReturnType<Tasks[Name]>>;
  }

  /** An evaluator for creatures that see through `model`. `module` is the file of the user's own objective. */
  evaluator(model: VisionModel, module?: string, signal?: AbortSignal): Evaluator {
    return (job) => this.run('evaluateJob', { job, model, module }, signal);
  }

  /** Stops every thread at once. Unfinished tasks are rejected. */
  close(): Promise<void> {
    return (this.closed ??= this.threads.destroy().finally(() => this.scratch.close()));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
