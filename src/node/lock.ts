import { join } from 'node:path';
import { check, lock } from 'proper-lockfile';
import { InputError } from '../settings/errors.js';
import { writing } from './files.js';

/** A lock that has not been renewed for this long was left by a process that died. */
const STALE_LOCK_MS = 5000;

/** Holds a folder against other processes while `work` runs. */
export async function holding<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const release = await writing(join(folder, 'lock'), (lockfilePath) =>
    lock(folder, {
      lockfilePath,
      stale: STALE_LOCK_MS,
      update: 1000,
      retries: { retries: 14, factor: 1, minTimeout: 500 },
    }).catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'ELOCKED'
        ? new InputError(`${folder} is in use by another process; stop that one first.`)
        : error;
    }),
  );
  try {
    return await work();
  } finally {
    await release();
  }
}

/** Whether some process holds a folder now. */
export function isHeld(folder: string): Promise<boolean> {
  return check(folder, { lockfilePath: join(folder, 'lock'), stale: STALE_LOCK_MS });
}
