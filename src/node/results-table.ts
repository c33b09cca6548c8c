import { appendFile, truncate } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import type { Generation } from '../evolution/generations.js';
import { InputError } from '../settings/errors.js';
import type { Checkpoint } from './checkpoints.js';
import { readBytes, writing } from './files.js';

/** How much of the table is written, and its CRC-32. */
type Written = Checkpoint['results'];

/** A generation's rows of `results.csv`, under the header if it is the first. They hold nothing that varies by machine. */
function rowsOf({ number, candidates }: Generation): string {
  const rows = candidates.map(({ objective, scores, drawing, unstable, note }, index) => ({
    generation: number,
    index,
    objective,
    ...scores,
    marks: drawing.marks.x.length,
    unstable: Number(unstable),
    note: note ?? '',
  }));
  return stringify(rows, { header: number === 0 });
}

export async function appendResults(
  path: string,
  generation: Generation,
  before: Written = { bytes: 0, crc: 0 },
): Promise<Written> {
  const rows = Buffer.from(rowsOf(generation));
  await writing(path, () => appendFile(path, rows, { flush: true }));
  return { bytes: before.bytes + rows.length, crc: crc32(rows, before.crc) };
}

/** Drops the rows of an unfinished generation. A table that someone has edited is refused, and left as it is. */
export async function trimResults(path: string, { bytes, crc }: Written): Promise<void> {
  if (crc32((await readBytes(path)).subarray(0, bytes)) !== crc) {
    throw new InputError(
      `${path} has been changed since the run wrote it, so the run cannot add to it; put the original back.`,
    );
  }
  await writing(path, () => truncate(path, bytes));
}
