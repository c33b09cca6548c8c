// A run folder, read for analysis.
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { groups, max, mean } from 'd3-array';
import { diversity, inkMap } from '../../evolution/diversity.js';
import { fittest } from '../../evolution/generations.js';
import { InputError } from '../../settings/errors.js';
import { byName, isFolder } from '../files.js';
import { type ResultRow, readResults } from '../results-table.js';
import { RunFolder } from '../run-folder.js';

/** Diversity by generation is taken over the random samples of this many generations, up to that one. */
export const DIVERSITY_WINDOW = 10;

export interface GenerationSummary {
  generation: number;
  best_fitness: number;
  mean_fitness: number;
  best_objective: number | null;
  mean_objective: number | null;
  mean_coverage: number;
  step_size: number | null;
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
  const generations = groups(rows, (row) => row.generation).map(([generation, all]) => ({
    generation,
    best_fitness: Number(max(all, (row) => row.fitness)),
    mean_fitness: Number(mean(all, (row) => row.fitness)),
    best_objective: fittest(all).objective,
    mean_objective: mean(all, (row) => row.objective) ?? null,
    mean_coverage: Number(mean(all, (row) => row.coverage)),
    step_size: all[0].step_size ?? null,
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
