// The files and folders that make up a run, and when a new run may take their place.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../settings/errors.js';
import type { VisionModel } from '../vision/model.js';
import { checkpointsIn } from './checkpoints.js';
import { refuseFileAsFolder, refuseToOverwrite } from '../files/files.js';
import { removePaintings } from './kept-paintings.js';
import { MODEL_FILE, readVisionModel } from '../files/supplies.js';

export const ENTRIES = {
  run: 'run.json',
  results: 'results.csv',
  best: 'best.png',
  print: 'painting.png',
  report: 'report.html',
  model: MODEL_FILE,
  checkpoints: 'checkpoints',
  paintings: 'paintings',
};

function entriesIn(folder: string): string[] {
  return Object.values(ENTRIES).map((name) => join(folder, name));
}

export function holdsRun(folder: string): boolean {
  return existsSync(join(folder, ENTRIES.run));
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
  const inCheckpoints = [...saved, ENTRIES.results].map((name) => join(checkpoints, name));
  await removePaintings(join(folder, paintings), parseInt(saved[0] ?? '0'));
  for (const name of [...Object.values(files), ...inCheckpoints]) await rm(join(folder, name), { force: true });
}
