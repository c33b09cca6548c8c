// results.csv. People open it in spreadsheets and save it, so the run relies on a copy of its own, beside the checkpoints.
import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { growBody } from '../creature/body/body.js';
import type { Generation } from '../evolution/generations.js';
import type { EvolutionSettings } from '../evolution/settings.js';
import { InputError } from '../settings/errors.js';
import type { Checkpoint } from './checkpoints.js';
import { toCsv } from '../files/csv.js';
import { freshPath, readBytes, writeWhole, writing } from '../files/files.js';
import { ENTRIES, wayOn } from './run-entries.js';

/** How much of the table is written, and its CRC-32. */
type Written = Checkpoint['results'];

const NOTHING: Written = { bytes: 0, crc: 0 };

function pathsIn(folder: string): { own: string; shown: string } {
  return { own: join(folder, ENTRIES.checkpoints, ENTRIES.results), shown: join(folder, ENTRIES.results) };
}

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

export async function appendResults(
  folder: string,
  generation: Generation,
  settings: EvolutionSettings,
  before: Written = NOTHING,
): Promise<Written> {
  const rows = Buffer.from(rowsOf(generation, settings));
  const append = (path: string): Promise<void> => writing(path, () => appendFile(path, rows, { flush: true }));
  await Promise.all(Object.values(pathsIn(folder)).map(append));
  return { bytes: before.bytes + rows.length, crc: crc32(rows, before.crc) };
}

/** A table's text, with the line ends that the run wrote. */
async function textAt(path: string): Promise<string> {
  return existsSync(path) ? new TextDecoder().decode(await readBytes(path)).replace(/\r\n?/g, '\n') : '';
}

/** What the finished generations wrote, if either copy of the table still has it. */
export async function findResults(folder: string, { bytes, crc }: Written): Promise<string | undefined> {
  for (const path of Object.values(pathsIn(folder))) {
    const written = Buffer.from(await textAt(path)).subarray(0, bytes);
    if (crc32(written) === crc) return String(written);
  }
  return undefined;
}

/** Whether either copy of the table has a row of the second generation, which shows that the first was finished. */
export async function hasSecondGeneration(folder: string): Promise<boolean> {
  return (await Promise.all(Object.values(pathsIn(folder)).map(textAt))).some((text) => /^1\b/m.test(text));
}

/** What the finished generations wrote. */
export async function requireResults(folder: string, written: Written): Promise<string> {
  const text = await findResults(folder, written);
  if (text !== undefined) return text;
  throw new InputError(
    `${pathsIn(folder).shown} has been changed, and the run has no sound copy of it; ${wayOn(folder, 'the original')}.`,
  );
}

/**
 * Brings both copies back to the finished generations, or to nothing if there are none. A table that someone has edited
 * is kept under another name, which is returned.
 */
export async function restoreResults(folder: string, written?: Written): Promise<string | undefined> {
  const { own, shown } = pathsIn(folder);
  const [found, text] = [await textAt(shown), await requireResults(folder, written ?? NOTHING)];
  const isBehind = text.startsWith(found);
  const isAhead =
    (await textAt(own)).startsWith(found) || (found.startsWith(text) && holdsOnlyRows(found.slice(text.length)));
  const aside = isBehind || isAhead ? undefined : freshPath(join(folder, 'results-edited'), '.csv');
  if (aside) await writeWhole(aside, await readBytes(shown));
  await writeWhole(own, text);
  await writeWhole(shown, text);
  return aside;
}

/** Whether every line is, or begins, a row or the header. */
function holdsOnlyRows(text: string): boolean {
  return text.split('\n').every((line) => /^(\d*|generation)(,|$)/.test(line));
}

export type ResultRow = Record<'generation' | 'index', number> &
  Record<'objective' | 'step_size', number | null> &
  // An evaluator of the user's own need give none of these.
  Partial<Record<'fitness' | 'coverage' | 'ic' | 'pc', number | null>> & { seconds?: number };

export async function readResults(folder: string, written: Written): Promise<ResultRow[]> {
  const cast = (text: string): number | string | null =>
    text === '' ? null : Number.isNaN(Number(text)) ? text : Number(text);
  return parse<ResultRow>(await requireResults(folder, written), { columns: true, cast });
}

/** Those of some rows that are not of an audition's short paintings. Every generation has one. */
export function wholePaintings(rows: ResultRow[]): ResultRow[] {
  const longest = rows.reduce((most, { seconds = 0 }) => Math.max(most, seconds), 0);
  return rows.filter(({ seconds = 0 }) => seconds === longest);
}
