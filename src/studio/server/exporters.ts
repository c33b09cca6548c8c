import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { HTTPException } from 'hono/http-exception';
import type { ExportSettings } from '../../exports/settings.js';
import type { Stamp } from '../../exports/stamp.js';
import { packageFile } from '../../files/package.js';
import type { OpenOptions } from '../../operations/artworks.js';
import { InputError } from '../../settings/errors.js';
import type { ExportProgress } from '../protocol.js';
import { FAILED_DEPENDENCY } from './faults.js';

/** Elsewhere an exporter leads a group of processes, which is killed as one. On Windows, ffmpeg dies with its parent. */
const HAS_GROUPS = process.platform !== 'win32';

export interface ExportJob {
  /** A run folder or a recipe's file. */
  input: string;
  opening: OpenOptions;
  /** That of the painting which the cell must still hold. */
  objective?: number;
  earlier?: Pick<Stamp, 'layout' | 'plotter'>;
  /** In a temporary folder of its own. */
  output: string;
  settings: ExportSettings;
}

type Outcome = { fault?: Pick<Error, 'name' | 'message'> };

/** What an exporter tells the studio. */
export type ExportNews = { progress: ExportProgress } | { outcome: Outcome };

function kill(child: ChildProcess): void {
  try {
    if (HAS_GROUPS) process.kill(-child.pid!, 'SIGKILL');
    else child.kill();
  } catch {
    // It has ended already, or never began.
  }
}

/** The exports that are being made, each in a process of its own, so that it can be ended at any moment with its ffmpeg. */
export class Exporters {
  private readonly processes: Map<ChildProcess, Promise<unknown>> = new Map();

  async run(job: ExportJob, signal: AbortSignal, onProgress: (progress: ExportProgress) => void): Promise<void> {
    signal.throwIfAborted();
    // A process that is killed removes nothing, so all its temporary files go beside its output.
    const folder = dirname(job.output);
    const child = fork(packageFile('dist/cli/exporter.js'), {
      detached: HAS_GROUPS,
      env: { ...process.env, TMPDIR: folder, TEMP: folder },
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const end = (): void => kill(child);
    let outcome: Outcome | undefined;
    child.on('message', (news: ExportNews) => {
      if ('progress' in news) return onProgress(news.progress);
      outcome = news.outcome;
      end();
    });
    const ended = once(child, 'exit').finally(() => {
      signal.removeEventListener('abort', end);
      this.processes.delete(child);
      // If it has crashed, its ffmpeg may live on.
      end();
    });
    this.processes.set(child, ended);
    signal.addEventListener('abort', end);
    // If the job cannot be sent, the process has ended, and that is reported.
    child.send(job, () => {});
    await ended;

    if (outcome?.fault?.name === 'InputError') throw new InputError(outcome.fault.message);
    if (outcome && !outcome.fault) return;
    const message =
      outcome?.fault?.message ?? `The export was ended by ${child.signalCode ?? `exit code ${child.exitCode}`}.`;
    throw new HTTPException(FAILED_DEPENDENCY, { message });
  }

  async stopAll(): Promise<void> {
    for (const child of this.processes.keys()) kill(child);
    await Promise.allSettled(this.processes.values());
  }
}
