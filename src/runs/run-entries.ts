// The files and folders that make up a run, and when a new run may take their place.
import { existsSync } from 'node:fs';
import { access, constants, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../settings/errors.js';
import type { VisionModel } from '../vision/model.js';
import { checkpointsIn } from './checkpoints.js';
import { isFolder, reading, refuseFileAsFolder, refuseToOverwrite } from '../files/files.js';
import { LOCK } from '../files/lock.js';
import { generationsKept, removePaintings } from './kept-paintings.js';
import { MODEL_FILE, readVisionModel } from '../files/supplies.js';

export const ENTRIES = {
  run: 'run.json',
  results: 'results.csv',
  best: 'best.png',
  print: 'painting.png',
  reliable: 'reliable.json',
  report: 'report.html',
  model: MODEL_FILE,
  checkpoints: 'checkpoints',
  paintings: 'paintings',
};

/** Beside the checkpoints. */
export const USUAL_FILE = 'usual.json';

function entriesIn(folder: string): string[] {
  return Object.values(ENTRIES).map((name) => join(folder, name));
}

/** Whether a run uses this name in its folder. */
export function isRunEntry(name: string): boolean {
  return name === LOCK || Object.values(ENTRIES).includes(name);
}

export function holdsRun(folder: string): boolean {
  return existsSync(join(folder, ENTRIES.run));
}

/** Refuses a folder that holds no run, or that cannot be looked into. */
export async function requireRun(folder: string): Promise<void> {
  if (holdsRun(folder)) return;
  await reading(folder, () =>
    access(folder, constants.R_OK | (isFolder(folder) ? constants.X_OK : 0)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    }),
  );
  throw new InputError(`${folder} is not a run folder: it has no ${ENTRIES.run}.`);
}

/** What to do about a run that has lost something. */
export function wayOn(folder: string, lost: string): string {
  return `put ${lost} back, or make the same run again in another folder with "evolve --config ${join(folder, ENTRIES.run)}"`;
}

/** Refuses a folder in which a new run with this model would replace something that the user has not given up. */
export async function refuseWhatIsThere(folder: string, model: VisionModel, force?: boolean): Promise<void> {
  refuseFileAsFolder(folder);
  if (holdsRun(folder) && !force) {
    throw new InputError(
      `${folder} already holds a run; resume it, choose another folder, or add --force to replace it.`,
    );
  }
  // Another program's folder may have a run.json too. Its own folders are never removed.
  const modelPath = join(folder, ENTRIES.model);
  if (holdsRun(folder) && existsSync(modelPath)) return;
  // A start that was killed may have left this very model, and nothing else.
  const left = await readVisionModel(modelPath).catch(() => undefined);
  for (const path of entriesIn(folder)) {
    refuseToOverwrite(path, force || (path === modelPath && left?.hash === model.hash));
  }
}

/** Removes the files of a run, and leaves any that the user has put among them. */
export async function removeRun(folder: string): Promise<void> {
  const { checkpoints, paintings, ...files } = ENTRIES;
  const saved = await checkpointsIn(join(folder, checkpoints));
  const inCheckpoints = [...saved, ENTRIES.results, USUAL_FILE].map((name) => join(checkpoints, name));
  const last = Math.max(parseInt(saved[0] ?? '0'), generationsKept(join(folder, paintings)) - 1);
  await removePaintings(join(folder, paintings), last);
  for (const name of [...Object.values(files), ...inCheckpoints]) await rm(join(folder, name), { force: true });
}
