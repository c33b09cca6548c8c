// A run folder, read for analysis.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { groups, max, mean } from 'd3-array';
import { diversity, inkMap } from '../../evolution/diversity.js';
import { fittest } from '../../evolution/generations.js';
import { InputError } from '../../settings/errors.js';
import { isFolder } from '../files.js';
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
  for (let generation = 0; generation < run.generationsDone; generation++)
    maps.push(inkMap((await run.painting(generation, 'sample')).drawing));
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

/** Run folders as given, and for any other folder the runs directly in it that have finished a generation. */
export async function findRuns(paths: readonly string[]): Promise<RunFolder[]> {
  const runs: RunFolder[] = [];
  for (const path of new Set(paths)) {
    const inside =
      isFolder(path) && !RunFolder.holdsRun(path)
        ? (await readdir(path)).map((name) => join(path, name)).filter((folder) => RunFolder.holdsRun(folder))
        : [];
    const opened = await Promise.all(
      inside.sort(new Intl.Collator('en', { numeric: true }).compare).map((folder) => RunFolder.open(folder)),
    );
    runs.push(
      ...(opened.length > 0
        ? opened.filter((run, _, all) => run.checkpoint ?? !all.some((other) => other.checkpoint))
        : [await RunFolder.open(path)]),
    );
  }
  return runs;
}
