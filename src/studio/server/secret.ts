// The secret that admits a browser to this user's studios. It is not in the runs folder, since people share that.
import { randomBytes } from 'node:crypto';
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { writeWholeBy } from '../../files/files.js';

const OWNER_ONLY = 0o600;
const GROUP_AND_OTHERS = 0o077;
const BYTES = 24;
const WELL_FORMED = new RegExp(`^[0-9a-f]{${2 * BYTES}}$`);

/** Nothing, if the file is missing or damaged, or if others may have read it. */
async function readSecret(path: string): Promise<string | undefined> {
  try {
    // Windows has no such modes. There the folder's own rights keep other users out.
    if (process.platform !== 'win32' && (await stat(path)).mode & GROUP_AND_OTHERS) return undefined;
    return WELL_FORMED.exec((await readFile(path, 'utf8')).trim())?.[0];
  } catch {
    return undefined;
  }
}

/** The user's secret, which is made at first need. If it cannot be kept, that is said, and it serves this once. */
export async function userSecret(onNotice: (notice: string) => void): Promise<string> {
  const path = join(envPaths('bowerbird', { suffix: '' }).data, 'studio-secret');
  const kept = await readSecret(path);
  if (kept) return kept;
  const fresh = randomBytes(BYTES).toString('hex');
  const write = async (temporary: string): Promise<void> => {
    // A file that is replaced would pass its mode on.
    await rm(path, { force: true });
    await writeFile(temporary, `${fresh}\n`, { mode: OWNER_ONLY });
  };
  await writeWholeBy(path, write).catch(({ message }: Error) =>
    onNotice(`${message} So the studio's link will be another one after a restart.`),
  );
  return fresh;
}
