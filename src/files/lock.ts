// A lock is a folder that its owner touches every second, with a note in it of who that is. Anyone may leave a request
// to stop there, which needs no signal, so it works on every system and between machines.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, rmSync, rmdirSync, statSync } from 'node:fs';
import { mkdir, utimes, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import * as z from 'zod';
import { InputError } from '../settings/errors.js';
import { reasonFor, writing } from './files.js';
import { isAlive } from './processes.js';

const RENEWAL_MS = 1000;
/** A lock lapses when it has not been renewed for this long, which leaves room for file times in steps of two seconds. */
const LAPSE_MS = 5000;
const WAITING = { tries: 15, ms: 500 };
export const LOCK = 'lock';
const NOTE = 'owner.json';
const STOP = 'stop';

const ownerSchema = z.object({ id: z.string(), host: z.string(), pid: z.number(), folder: z.string() });
type Owner = z.output<typeof ownerSchema>;

function ownerOf(lock: string): Owner | undefined {
  try {
    return ownerSchema.parse(JSON.parse(readFileSync(join(lock, NOTE), 'utf8')));
  } catch {
    return undefined;
  }
}

/** The milliseconds since a lock was renewed, if there is one. */
function ageOf(lock: string): number | undefined {
  const stats = statSync(lock, { throwIfNoEntry: false });
  return stats && Date.now() - stats.mtimeMs;
}

/** Whether some process holds a folder now. One of this machine keeps it even while it is suspended. */
export function isHeld(folder: string): boolean {
  const lock = join(folder, LOCK);
  const age = ageOf(lock);
  if (age === undefined || age < LAPSE_MS) return age !== undefined;
  const owner = ownerOf(lock);
  // After a restart, or in a new container, the owner's number belongs to another process.
  const isFromThisBoot = age < 1000 * uptime();
  if (owner?.host !== hostname() || owner.pid === process.pid || !isFromThisBoot) return false;
  return isAlive(owner.pid) && owner.folder === realpathSync(folder);
}

/** Whether the holder of a folder has been asked to stop. */
export function isAskedToStop(folder: string): boolean {
  return existsSync(join(folder, LOCK, STOP));
}

/** Asks the process that holds a folder, if one does, to stop. It hears that when it next renews its lock. */
export async function askToStop(folder: string): Promise<void> {
  if (!isHeld(folder)) return;
  await writeFile(join(folder, LOCK, STOP), '', { flag: 'wx' }).catch((cause: NodeJS.ErrnoException) => {
    // It has been asked already, or has just let go.
    if (cause.code === 'EEXIST' || cause.code === 'ENOENT') return;
    throw new Error(`${folder} cannot be asked to stop: ${reasonFor(cause)}.`, { cause });
  });
}

function remove(lock: string): void {
  for (const name of [NOTE, STOP]) rmSync(join(lock, name), { force: true });
  try {
    rmdirSync(lock);
  } catch (error) {
    // A request to stop may have come just now.
    if (!existsSync(join(lock, STOP))) throw error;
    remove(lock);
  }
}

async function acquire(folder: string, lock: string): Promise<void> {
  for (let tries = 0; tries < WAITING.tries; tries++) {
    try {
      if (isHeld(folder)) await sleep(WAITING.ms);
      else if ((ageOf(lock) ?? 0) >= LAPSE_MS) remove(lock);
      else return await mkdir(lock);
    } catch (error) {
      // Another process was quicker to make the lock, or to remove it.
      if (!['EEXIST', 'ENOENT'].includes(String((error as NodeJS.ErrnoException).code))) throw error;
    }
  }
  const owner = ownerOf(lock);
  const who = owner ? `process ${owner.pid} on ${owner.host}` : 'another process';
  throw new InputError(`${folder} is in use by ${who}, which may be suspended; stop that one first.`);
}

/**
 * Holds a folder against other processes while `work` runs. `confirm` throws if the hold has been lost: call it before a write.
 * `onStopRequest` is called at each renewal once another process has asked this one to stop.
 */
export async function holding<T>(
  folder: string,
  work: (confirm: () => void) => Promise<T>,
  onStopRequest?: () => void,
): Promise<T> {
  const lock = join(folder, LOCK);
  const id = randomUUID();
  await writing(lock, async () => {
    await acquire(folder, lock);
    const owner: Owner = { id, host: hostname(), pid: process.pid, folder: realpathSync(folder) };
    await writeFile(join(lock, NOTE), JSON.stringify(owner));
  });
  const isOurs = (): boolean => ownerOf(lock)?.id === id;
  const release = (): void => (isOurs() ? remove(lock) : undefined);
  const renewal = setInterval(() => {
    void utimes(lock, new Date(), new Date()).catch(() => {});
    if (isAskedToStop(folder)) onStopRequest?.();
  }, RENEWAL_MS).unref();
  const forget = onExit(release);
  try {
    return await work(() => {
      if (isOurs()) return;
      throw new Error(`${folder} was moved, removed or taken over by another process, so this one has stopped.`);
    });
  } finally {
    clearInterval(renewal);
    forget();
    release();
  }
}
