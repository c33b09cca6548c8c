import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type * as z from 'zod';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { refuseFileAsFolder } from './files.js';
import { type Row, measureFile, measureSettings } from './measure-file.js';
import { Pool } from './pool.js';

/** Files in hand for each thread. More would hold more rows back behind a slow one, for no gain. */
const LOOKAHEAD = 16;

export interface MeasureOptions extends z.input<typeof measureSettings> {
  workers?: number;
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
    const key = basename(file).toLowerCase();
    const use = (uses.get(key) ?? 0) + 1;
    uses.set(key, use);
    const path = join(folder, `${basename(file)}-${use > 1 ? `${use}-` : ''}explained`);
    if (!force && existsSync(path)) throw new InputError(`${path} exists already; add --force to overwrite it.`);
    return path;
  });
}

async function* inOrder<T>(count: number, window: number, start: (index: number) => Promise<T>): AsyncGenerator<T> {
  const running: Promise<T>[] = [];
  for (let index = 0, started = 0; index < count; index++) {
    while (started < Math.min(count, index + window)) running.push(start(started++));
    yield await running.splice(0, 1)[0];
  }
}

/** Measures files on all cores, and yields their rows in the order given. Wrong options are refused at the call. */
export function measureFiles(
  files: readonly string[],
  { workers, explain, force, ...given }: MeasureOptions = {},
): AsyncGenerator<Row> {
  const settings = check(measureSettings, given, 'The options');
  const folders = explain === undefined ? [] : explanationFolders(files, explain, force);

  return (async function* (): AsyncGenerator<Row, void, void> {
    // Starting a thread takes longer than measuring one file.
    if (files.length === 1) return yield await measureFile(files[0], settings, folders[0]);
    const pool = new Pool(workers, 2);
    const rowOf = (i: number): Promise<Row> =>
      pool
        .run('measureOne', [files[i], settings, folders[i]])
        .catch((error: Error) => ({ file: files[i], error: error.message }));
    try {
      yield* inOrder(files.length, LOOKAHEAD * pool.size, rowOf);
    } finally {
      await pool.close();
    }
  })();
}
