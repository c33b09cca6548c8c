// Temporary folders that are removed however the work in them ends: by an error, by Ctrl-C, or with its thread.
import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type MessagePort, isMainThread } from 'node:worker_threads';
import { onExit } from 'signal-exit';
import { isAlive } from './processes.js';

const NAME = /^\.bowerbird-(\d+)-[0-9a-f]{12}$/;
const WHOLLY = { recursive: true, force: true, maxRetries: 3 };
const PRIVATE = { mode: 0o700 };
const CHANNEL_VARIABLE = 'BOWERBIRD_SCRATCH_CHANNEL';

interface Message {
  folder: string;
  state: 'wanted' | 'made' | 'refused' | 'removed';
}

/**
 * A thread hears no signal and may be ended at any moment, so its pool makes its folders and knows of them. That way none is made
 * once the process has begun to end. It returns the channel to the pool, if this is a thread of one.
 */
async function makeFolder(folder: string): Promise<BroadcastChannel | undefined> {
  const name = isMainThread ? undefined : process.env[CHANNEL_VARIABLE];
  if (!name) return void mkdirSync(folder, PRIVATE);
  const channel = new BroadcastChannel(name);
  const { state } = await new Promise<Message>((answered) => {
    channel.onmessage = ({ data }) => (data as Message).folder === folder && answered(data as Message);
    channel.postMessage({ folder, state: 'wanted' } satisfies Message);
  });
  if (state === 'made') return channel;
  channel.close();
  // This says why the pool could not make it.
  return void mkdirSync(folder, PRIVATE);
}

/** Another thread may make its file just after the folder has been emptied, and then it takes a second go. */
function removeAtOnce(folder: string): void {
  try {
    rmSync(folder, { ...WHOLLY, maxRetries: 0 });
  } catch {
    rmSync(folder, WHOLLY);
  }
}

/** Lends `work` an empty folder in `parent` that only this user can read, and removes it afterwards. */
export async function inScratch<T>(work: (folder: string) => Promise<T>, parent: string = tmpdir()): Promise<T> {
  const folder = join(parent, `.bowerbird-${process.pid}-${randomBytes(6).toString('hex')}`);
  const forget = onExit(() => removeAtOnce(folder));
  let pool: BroadcastChannel | undefined;
  try {
    pool = await makeFolder(folder);
    return await work(folder);
  } finally {
    await rm(folder, WHOLLY);
    pool?.postMessage({ folder, state: 'removed' } satisfies Message);
    pool?.close();
    forget();
  }
}

/** Looks after the folders of threads that are started with `env`. Call `close` once they have ended. */
export function watchThreadScratch(): { env: Record<string, string>; close(): void } {
  const name = `bowerbird scratch ${randomBytes(6).toString('hex')}`;
  const channel = new BroadcastChannel(name);
  const open = new Set<string>();
  channel.onmessage = ({ data }) => {
    const { folder, state } = data as Message;
    if (state === 'removed') return open.delete(folder);
    try {
      mkdirSync(folder, PRIVATE);
      open.add(folder);
    } catch {
      // The thread tries again, and reports the failure.
    }
    channel.postMessage({ folder, state: open.has(folder) ? 'made' : 'refused' } satisfies Message);
  };
  (channel as unknown as MessagePort).unref();

  function close(): void {
    for (const folder of open) removeAtOnce(folder);
    channel.close();
  }
  const forget = onExit(close);
  return { env: { [CHANNEL_VARIABLE]: name }, close: () => (forget(), close()) };
}

/** Whether a folder's name is that of a temporary one. */
export function isScratch(name: string): boolean {
  return NAME.test(name);
}

/** Removes the temporary folders that killed processes have left in a folder. */
export async function removeDeadScratch(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const pid = NAME.exec(name)?.[1];
    if (pid && !isAlive(Number(pid))) await rm(join(folder, name), WHOLLY);
  }
}
