import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { solutionSchema } from '../evolution/solution.js';
import { checkPacked } from '../settings/check.js';
import { InputError, listOf } from '../settings/errors.js';
import { bytes, formatVersion, group } from '../settings/fields.js';
import { isFolder, readBytes, reading, writeWhole } from '../files/files.js';

const FORMAT = 3;

const checkpointSchema = group({
  format: formatVersion(FORMAT),
  /** The generations done. */
  generations: z.number(),
  /** What they were run with, so that an edit to `run.json` cannot change a run halfway. */
  settings: z.record(z.string(), z.unknown()),
  /** Their part of `results.csv`. Anything after it is from a generation that never finished. */
  results: group({ bytes: z.number(), crc: z.number() }),
  best: group({ generation: z.number(), objective: z.number().nullable() }),
  /** For each cell of the map of styles that has a painting, where in the run its best was made, and from format 3 its creature. */
  elites: z
    .array(
      group({
        cell: z.number(),
        objective: z.number(),
        generation: z.number(),
        index: z.number(),
        solution: solutionSchema.optional(),
      }),
    )
    .default([]),
  search: bytes,
});

/** A checkpoint's file: the packed checkpoint under its CRC-32. In format 1 it stood bare. */
const sealSchema = z.union([
  group({ crc: z.number(), content: bytes }).refine(({ crc, content }) => crc32(content) === crc),
  checkpointSchema.refine(({ format }) => format === 1),
]);

/** A run's state after a whole generation. Writing it is what makes the generation count. */
export type Checkpoint = Omit<z.output<typeof checkpointSchema>, 'format'>;

/** Generation numbers in file names sort as text. */
export function padded(generation: number): string {
  return String(generation).padStart(4, '0');
}

export async function writeCheckpoint(folder: string, checkpoint: Checkpoint): Promise<void> {
  const pathFor = (generations: number): string => join(folder, `${padded(generations)}.msgpack`);
  const content = encode({ ...checkpoint, format: FORMAT }, { ignoreUndefined: true });
  await writeWhole(pathFor(checkpoint.generations), encode({ crc: crc32(content), content }));
  await rm(pathFor(checkpoint.generations - 2), { force: true });
}

/** The checkpoint in a file, unless it is damaged. */
async function unseal(path: string): Promise<Checkpoint | undefined> {
  const packed = await readBytes(path);
  let seal: z.output<typeof sealSchema>;
  try {
    seal = checkPacked(sealSchema, packed, path);
  } catch {
    return undefined;
  }
  return 'content' in seal ? checkPacked(checkpointSchema, seal.content, path) : seal;
}

/** The names of the checkpoints in a folder, newest first. */
export async function checkpointsIn(folder: string): Promise<string[]> {
  const names = isFolder(folder) ? await reading(folder, () => readdir(folder)) : [];
  return names.filter((name) => name === `${padded(parseInt(name))}.msgpack`).sort((a, b) => parseInt(b) - parseInt(a));
}

/** The newest sound checkpoint of fewer generations than `limit`, if there is one, and a sentence that names any damaged one after it. */
export async function readCheckpoint(
  folder: string,
  limit: number = Infinity,
): Promise<{ checkpoint?: Checkpoint; damage?: string }> {
  const names = (await checkpointsIn(folder)).filter((name) => parseInt(name) < limit);
  const damaged: string[] = [];
  const damage = (outcome: string): string | undefined =>
    damaged.length === 0
      ? undefined
      : `${listOf(damaged, 'and')} ${damaged.length > 1 ? 'are' : 'is'} damaged, so ${outcome}.`;
  for (const name of names) {
    const checkpoint = await unseal(join(folder, name));
    if (checkpoint) return { checkpoint, damage: damage(`the run stands at the checkpoint before, ${name}`) };
    damaged.push(join(folder, name));
  }
  if (parseInt(names[0]) > 1) {
    throw new InputError(
      damage(
        'the run cannot be opened; its results and paintings are untouched, and run.json makes it again with --config',
      ),
    );
  }
  return { damage: damage('the run stands at its start') };
}
