import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { checkPacked } from '../settings/check.js';
import { formatVersion, group } from '../settings/fields.js';
import { isFolder, readBytes, writeWhole } from './files.js';

const FORMAT = 1;

const checkpointSchema = group({
  format: formatVersion(FORMAT),
  /** The generations done. */
  generations: z.number(),
  /** What they were run with, so that an edit to `run.json` cannot change a run halfway. */
  settings: z.record(z.string(), z.unknown()),
  /** Their part of `results.csv`. Anything after it is from a generation that never finished. */
  results: group({ bytes: z.number(), crc: z.number() }),
  best: group({ generation: z.number(), objective: z.number().nullable() }),
  search: z.custom<Uint8Array>((value) => value instanceof Uint8Array, { error: 'bytes' }),
});

/** A run's state after a whole generation. Writing it is what makes the generation count. */
export type Checkpoint = Omit<z.output<typeof checkpointSchema>, 'format'>;

/** Generation numbers in file names sort as text. */
export function padded(generation: number): string {
  return String(generation).padStart(4, '0');
}

export async function writeCheckpoint(folder: string, checkpoint: Checkpoint): Promise<void> {
  const pathFor = (generations: number): string => join(folder, `${padded(generations)}.msgpack`);
  await writeWhole(pathFor(checkpoint.generations), encode({ format: FORMAT, ...checkpoint }));
  await rm(pathFor(checkpoint.generations - 2), { force: true });
}

/** The newest checkpoint, if a generation has finished. */
export async function readCheckpoint(folder: string): Promise<Checkpoint | undefined> {
  const names = isFolder(folder) ? (await readdir(folder)).filter((name) => /^\d+\.msgpack$/.test(name)) : [];
  const newest = names.sort((a, b) => parseInt(a) - parseInt(b)).at(-1);
  if (newest === undefined) return undefined;
  const path = join(folder, newest);
  return checkPacked(checkpointSchema, await readBytes(path), path);
}
