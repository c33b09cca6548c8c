// A run folder, read for analysis.
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { diversity, inkMap } from '../../evolution/diversity.js';
import { fittest } from '../../evolution/generations.js';
import { InputError } from '../../settings/errors.js';
import { byName, isFolder } from '../files.js';
import { type ResultRow, readResults } from '../results-table.js';
import { RunFolder } from '../run-folder.js';
import { type Summary, summarise } from './summary.js';

/** Diversity by generation is taken over the random samples of this many generations, up to that one. */
export const DIVERSITY_WINDOW = 10;

export interface GenerationSummary extends Summary {
  diversity: number | null;
}

export interface History {
  run: RunFolder;
  rows: ResultRow[];
  generations: GenerationSummary[];
  champion: ResultRow;
  /** Over the random samples of all generations. */
  diversity: number | null;
}

export async function readHistory(run: RunFolder): Promise<History> {
  if (!run.checkpoint) throw new InputError(`${run.folder} has nothing to report: no generation has finished.`);
  const rows = await readResults(run.path('results'), run.checkpoint.results);
  const maps: (Float64Array | undefined)[] = [];
  for (let generation = 0; generation < run.generationsDone; generation++) {
    maps.push(inkMap((await run.painting(generation, 'sample')).drawing));
  }
  const generations = summarise(rows).map((summary, generation) => ({
    ...summary,
    diversity: diversity(maps.slice(Math.max(0, generation + 1 - DIVERSITY_WINDOW), generation + 1)),
  }));
  return { run, rows, generations, champion: fittest(rows), diversity: diversity(maps) };
}

/** The run that a folder is, or else those directly in it that have finished a generation. */
async function runsAt(path: string): Promise<RunFolder[]> {
  const names = isFolder(path) && !RunFolder.holdsRun(path) ? await readdir(path) : [];
  const folders = names
    .sort(byName)
    .map((name) => join(path, name))
    .filter((folder) => RunFolder.holdsRun(folder));
  if (folders.length === 0) return [await RunFolder.open(path)];
  const runs = await Promise.all(folders.map((folder) => RunFolder.open(folder)));
  return runs.some((run) => run.checkpoint) ? runs.filter((run) => run.checkpoint) : runs;
}

/** The runs at some paths, each once, so that none counts twice in a median. */
export async function findRuns(paths: readonly string[]): Promise<RunFolder[]> {
  const runs = (await Promise.all(paths.map(runsAt))).flat();
  return [...new Map(runs.map((run) => [resolve(run.folder), run])).values()];
}
