import { type Remote, wrap } from 'comlink';
import { useEffect, useState } from 'preact/hooks';

/** A worker that does only the latest of the tasks that it is given. Those that it skips never settle. */
export class Thread<Api> {
  private started: { worker: Worker; api: Remote<Api>; broken: Promise<never> } | undefined;
  private next: (() => Promise<void>) | undefined;
  private subject: string | undefined;
  private isBusy: boolean = false;
  private impatience: number | undefined;

  /** With `patienceMs`, a task that has been superseded for so long is ended, by starting the worker afresh. */
  constructor(
    private readonly start: () => Worker,
    private readonly patienceMs?: number,
  ) {}

  /** A task waits for one of the same `subject` however long that takes, since it needs what that one makes. */
  run<T>(task: (api: Remote<Api>) => Promise<T>, subject?: string): Promise<T> {
    return new Promise((resolve, reject) => {
      this.next = () => {
        this.subject = subject;
        const { api, broken } = (this.started ??= this.open());
        return Promise.race([task(api), broken]).then(resolve, reject);
      };
      if (!this.isBusy) this.goOn();
      else if (this.patienceMs && (subject === undefined || subject !== this.subject)) {
        this.impatience ??= window.setTimeout(() => (this.stop(), this.goOn()), this.patienceMs);
      }
    });
  }

  /** Starts the worker ahead of its first task. */
  prepare(): void {
    this.started ??= this.open();
  }

  stop(): void {
    clearTimeout(this.impatience);
    this.started?.worker.terminate();
    this.started = undefined;
  }

  private open(): NonNullable<typeof this.started> {
    const worker = this.start();
    const broken = new Promise<never>((_, reject) =>
      worker.addEventListener('error', () => reject(new Error('A worker of this page failed; reload the page.'))),
    );
    return { worker, api: wrap<Api>(worker), broken };
  }

  private goOn(): void {
    const { next } = this;
    clearTimeout(this.impatience);
    this.next = this.impatience = undefined;
    this.isBusy = next !== undefined;
    void next?.().then(() => this.goOn());
  }
}

/** A thread that lasts as long as its component. */
export function useThread<Api>(start: () => Worker, patienceMs?: number): Thread<Api> {
  const [thread] = useState(() => new Thread<Api>(start, patienceMs));
  useEffect(() => () => thread.stop(), []);
  return thread;
}
