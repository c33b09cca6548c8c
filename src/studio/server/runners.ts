import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { packageFile } from '../../files/package.js';

/** The runs that this studio is evolving, each in a process of its own, so that none can hold up the page. */
export class Runners {
  private readonly processes: Map<string, { child: ChildProcess; ended: Promise<void> }> = new Map();
  private readonly failures: Map<string, string> = new Map();

  has(folder: string): boolean {
    return this.processes.has(folder);
  }

  /** Why a run last ended before its time. */
  failureOf(folder: string): string | undefined {
    return this.failures.get(folder);
  }

  start(folder: string): void {
    if (this.has(folder)) return;
    this.failures.delete(folder);
    const child = fork(packageFile('dist/cli/runner.js'), [folder], { stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
    const ended = Promise.all([text(child.stderr!), once(child, 'exit')]).then(([said]) => {
      this.processes.delete(folder);
      if (child.exitCode !== 0) this.failures.set(folder, said.trim() || `The run was ended by ${child.signalCode}.`);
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
