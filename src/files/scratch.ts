// Temporary folders that are removed however the work in them ends: by an error, by Ctrl-C, or with its thread.
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type MessagePort, isMainThread, receiveMessageOnPort } from 'node:worker_threads';
import { onExit } from 'signal-exit';
import { isAlive } from './processes.js';

const NAME = /^\.bowerbird-(\d+)-[0-9a-f]{12}$/;
const WHOLLY = { recursive: true, force: true, maxRetries: 3 };
const CHANNEL_VARIABLE = 'BOWERBIRD_SCRATCH_CHANNEL';

/** A thread hears no signal and may be ended at any moment, so it tells its pool of each folder that it opens and closes. */
function tellPool(folder: string, isOpen: boolean): void {
  const name = process.env[CHANNEL_VARIABLE];
  if (isMainThread || !name) return;
  const channel = new BroadcastChannel(name);
  channel.postMessage([folder, isOpen]);
  channel.close();
}

/** Lends `work` an empty folder in `parent` that only this user can read, and removes it afterwards. */
export async function inScratch<T>(work: (folder: string) => Promise<T>, parent: string = tmpdir()): Promise<T> {
  const folder = join(parent, `.bowerbird-${process.pid}-${randomBytes(6).toString('hex')}`);
  const forget = onExit(() => rmSync(folder, WHOLLY));
  tellPool(folder, true);
  try {
    await mkdir(folder, { mode: 0o700 });
    return await work(folder);
  } finally {
    await rm(folder, WHOLLY);
    tellPool(folder, false);
    forget();
  }
}

/** Looks after the folders of threads that are started with `env`. Call `close` once they have ended. */
export function watchThreadScratch(): { env: Record<string, string>; close(): void } {
  const name = `bowerbird scratch ${randomBytes(6).toString('hex')}`;
  const channel = new BroadcastChannel(name);
  const port = channel as unknown as MessagePort;
  const open = new Set<string>();
  const note = ([folder, isOpen]: [string, boolean]): unknown => (isOpen ? open.add(folder) : open.delete(folder));
  channel.onmessage = ({ data }) => note(data as [string, boolean]);
  port.unref();

  function close(): void {
    for (let unread; (unread = receiveMessageOnPort(port));) note(unread.message as [string, boolean]);
    for (const folder of open) rmSync(folder, WHOLLY);
    channel.close();
  }
  const forget = onExit(close);
  return { env: { [CHANNEL_VARIABLE]: name }, close: () => (forget(), close()) };
}

/** Removes the temporary folders that killed processes have left in a folder. */
export async function removeDeadScratch(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const pid = NAME.exec(name)?.[1];
    if (pid && !isAlive(Number(pid))) await rm(join(folder, name), WHOLLY);
  }
}
