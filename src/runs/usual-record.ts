// What a run found when it ended by retesting its best.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { intervalSchema } from '../evolution/retest.js';
import { readJson, writeJson } from '../files/files.js';
import { check } from '../settings/check.js';
import { formatVersion, group } from '../settings/fields.js';
import { ENTRIES, USUAL_FILE } from './run-entries.js';

const FORMAT = 1;

const scoresSchema = z.record(z.string(), intervalSchema.nullable());

const usualSchema = group({
  format: formatVersion(FORMAT),
  /** Those that were done. A run that has gone on since has outgrown it. */
  generations: z.number(),
  poses: z.number(),
  /** The usual scores, and `objective`, of the creature that made the best painting. */
  champion: scoresSchema,
  /** The same for the one that did best over many poses. */
  reliable: scoresSchema,
});

export type Usual = z.output<typeof usualSchema>;

const pathIn = (folder: string): string => join(folder, ENTRIES.checkpoints, USUAL_FILE);

export async function readUsual(folder: string, generations: number): Promise<Usual | undefined> {
  const path = pathIn(folder);
  const usual = existsSync(path) ? check(usualSchema, await readJson(path), path) : undefined;
  return usual?.generations === generations ? usual : undefined;
}

export function writeUsual(folder: string, usual: Omit<Usual, 'format'>): Promise<void> {
  return writeJson(pathIn(folder), { format: FORMAT, ...usual });
}
