import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pMapIterable } from 'p-map';
import type * as z from 'zod';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { refuseFileAsFolder } from '../files/files.js';
import { type Row, measureFile, measureSettings } from './measure-file.js';
import { Pool } from '../workers/pool.js';

/** Files in hand for each thread. More would hold more rows back behind a slow one, for no gain. */
const LOOKAHEAD = 16;

export interface MeasureOptions extends z.input<typeof measureSettings> {
  workers?: number;
  /** The file of a vision model that a recipe may need. */
  visionModel?: string;
  /** A folder for what the critic saw: it gets a folder for each file. */
  explain?: string;
  /** Write into explanations that exist. */
  force?: boolean;
}

/** A folder for each file, named after it. A name that is taken, in any case of letters, gets a number. */
function explanationFolders(files: readonly string[], folder: string, force?: boolean): string[] {
  refuseFileAsFolder(folder);
  const uses = new Map<string, number>();
  return files.map((file) => {
    const name = basename(resolve(file));
    const key = name.toLowerCase();
    const use = (uses.get(key) ?? 0) + 1;
    uses.set(key, use);
    const path = join(folder, `${name}-${use > 1 ? `${use}-` : ''}explained`);
    if (!force && existsSync(path)) throw new InputError(`${path} exists already; add --force to overwrite it.`);
    return path;
  });
}

/** Measures pictures, recipes and runs on all cores, and yields their rows in the order given. Wrong options are refused at the call. */
export function measureFiles(
  files: readonly string[],
  { workers, explain, force, visionModel, ...given }: MeasureOptions = {},
): AsyncGenerator<Row> {
  const settings = { ...check(measureSettings, given, 'The options'), visionModel };
  const folders = explain === undefined ? [] : explanationFolders(files, explain, force);

  return (async function* (): AsyncGenerator<Row, void, void> {
    // Starting a thread takes longer than measuring one file.
    if (files.length === 1) return yield await measureFile(files[0], settings, folders[0]);
    await using pool = new Pool(workers, 2);
    const rowOf = (file: string, i: number): Promise<Row> =>
      pool.run('measureOne', [file, settings, folders[i]]).catch((error: Error) => ({ file, error: error.message }));
    yield* pMapIterable(files, rowOf, { concurrency: LOOKAHEAD * pool.size });
  })();
}
