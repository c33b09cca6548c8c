import { readdir, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { LOCK } from '../../files/lock.js';
import { ENTRIES, isRunEntry } from '../../runs/run-entries.js';
import { InputError } from '../../settings/errors.js';

/** Refuses a run of which a file or folder is a symbolic link that leads out of it. The user's other links there are never used. */
export async function refuseLinksOut(folder: string): Promise<void> {
  for (const inner of ['.', ENTRIES.checkpoints, ENTRIES.paintings, LOCK]) {
    // Nothing is served from a folder that is missing or cannot be read, and opening the run says so.
    const entries = await readdir(join(folder, inner), { withFileTypes: true }).catch(() => []);
    for (const { name } of entries.filter((entry) => entry.isSymbolicLink())) {
      if (inner === '.' && !isRunEntry(name)) continue;
      const link = join(folder, inner, name);
      const target = await realpath(link).catch(() => undefined);
      if (target?.startsWith((await realpath(folder)) + sep)) continue;
      throw new InputError(
        `${link} is a link that leads out of its run, and the studio follows no such link; put a copy in its place, or use the command line.`,
      );
    }
  }
}
