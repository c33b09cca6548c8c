import { existsSync } from 'node:fs';
import { appendFile, truncate } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { growBody } from '../creature/body.js';
import type { Generation } from '../evolution/generations.js';
import type { EvolutionSettings } from '../evolution/settings.js';
import { InputError } from '../settings/errors.js';
import type { Checkpoint } from './checkpoints.js';
import { toCsv } from './csv.js';
import { readBytes, writeWhole, writing } from './files.js';

/** How much of the table is written, and its CRC-32. */
type Written = Checkpoint['results'];

/** A generation's rows of `results.csv`, under the header if it is the first. They hold nothing that varies by machine. */
function rowsOf({ number, stepSize, candidates }: Generation, settings: EvolutionSettings): string {
  const rows = candidates.flatMap(({ objective, rollouts, remarks, recipe }, index) =>
    rollouts.map(({ scores, drawing, unstable, note }, pose) => ({
      generation: number,
      index,
      objective,
      ...scores,
      ...remarks,
      ...(settings.rollouts > 1 && { pose }),
      ...(settings.audition && { seconds: recipe.settings.seconds }),
      ...(settings.evolveBody && { parts: growBody(recipe.body).parts.length }),
      step_size: stepSize,
      marks: drawing.marks.x.length,
      unstable: Number(unstable),
      note: note ?? '',
    })),
  );
  return toCsv(rows, { header: number === 0 });
}

/** Empties the table of a run that has no checkpoint. Rows past generation 0 mean that its checkpoints were lost. */
export async function startResults(path: string): Promise<void> {
  if (existsSync(path) && /^1,/m.test(String(await readBytes(path)))) {
    throw new InputError(
      `${path} holds finished generations, but the run's checkpoints are missing, so it cannot go on.`,
    );
  }
  await writeWhole(path, '');
}

export async function appendResults(
  path: string,
  generation: Generation,
  settings: EvolutionSettings,
  before: Written = { bytes: 0, crc: 0 },
): Promise<Written> {
  const rows = Buffer.from(rowsOf(generation, settings));
  await writing(path, () => appendFile(path, rows, { flush: true }));
  return { bytes: before.bytes + rows.length, crc: crc32(rows, before.crc) };
}

/** The part of the table that finished generations wrote. A table that someone has edited is refused. */
async function readWritten(path: string, { bytes, crc }: Written): Promise<Buffer> {
  const written = (await readBytes(path)).subarray(0, bytes);
  if (crc32(written) !== crc) {
    throw new InputError(`${path} has been changed since the run wrote it; put the original back.`);
  }
  return written;
}

/** Drops the rows of an unfinished generation. */
export async function trimResults(path: string, written: Written): Promise<void> {
  await readWritten(path, written);
  await writing(path, () => truncate(path, written.bytes));
}

export type ResultRow = Record<'generation' | 'index' | 'fitness' | 'coverage' | 'ic', number> &
  Record<'objective' | 'pc' | 'step_size', number | null>;

export async function readResults(path: string, written: Written): Promise<ResultRow[]> {
  const cast = (text: string): number | string | null =>
    text === '' ? null : Number.isNaN(Number(text)) ? text : Number(text);
  return parse<ResultRow>(await readWritten(path, written), { columns: true, cast });
}
