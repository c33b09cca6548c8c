import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { packageFile } from '../../files/package.js';
import { stampOf } from './run-stamp.js';

/** The runs that this studio is evolving, each in a process of its own, so that none can hold up the page. */
export class Runners {
  private readonly processes: Map<string, { child: ChildProcess; ended: Promise<void> }> = new Map();
  private readonly failures: Map<string, { reason: string; stamp: string }> = new Map();

  has(folder: string): boolean {
    return this.processes.has(folder);
  }

  /** Why a run last ended before its time. That is forgotten once its files change, as when it is mended or resumed. */
  failureOf(folder: string): string | undefined {
    const failure = this.failures.get(folder);
    return failure && failure.stamp === stampOf(folder) ? failure.reason : undefined;
  }

  /** `generations` is a new total. */
  start(folder: string, generations?: number): void {
    if (this.has(folder)) return;
    this.failures.delete(folder);
    const child = fork(packageFile('dist/cli/runner.js'), [folder, String(generations ?? '')], {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const ended = Promise.all([text(child.stderr!), once(child, 'exit')]).then(([said]) => {
      this.processes.delete(folder);
      if (child.exitCode === 0) return;
      const reason = child.signalCode ? `It was ended by ${child.signalCode}.` : said.trim();
      this.failures.set(folder, { reason: `The last attempt failed. ${reason}`, stamp: stampOf(folder) });
    });
    this.processes.set(folder, { child, ended });
  }

  async stop(folder: string): Promise<void> {
    const running = this.processes.get(folder);
    if (running?.child.connected) running.child.disconnect();
    await running?.ended;
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.processes.keys()].map((folder) => this.stop(folder)));
  }
}
