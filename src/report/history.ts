// A run folder, read for analysis.
import { join } from 'node:path';
import { diversity, inkMap } from '../evolution/diversity.js';
import { fittest } from '../search/archive.js';
import { InputError } from '../settings/errors.js';
import type { Checkpoint } from '../runs/checkpoints.js';
import { findRuns } from '../runs/find.js';
import { type ResultRow, readResults, wholePaintings } from '../runs/results-table.js';
import { RunFolder } from '../runs/run-folder.js';
import type { Usual } from '../runs/usual-record.js';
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
  usual?: Usual;
  /** Over the random samples of all generations. */
  diversity: number | null;
}

/** The row of the painting that the run holds as its best. */
function championOf(rows: ResultRow[], { generation, objective }: Checkpoint['best']): ResultRow {
  const own = rows.filter((row) => row.generation === generation);
  return [...wholePaintings(own), ...own].find((row) => row.objective === objective) ?? fittest(own);
}

export async function readHistory(run: RunFolder): Promise<History> {
  if (!run.checkpoint) throw new InputError(`${run.folder} has nothing to report: no generation has finished.`);
  await run.matchResults();
  const rows = await readResults(run.folder, run.checkpoint.results);
  const maps: (Float64Array | undefined)[] = [];
  for (let generation = 0; generation < run.generationsDone; generation++) {
    maps.push(inkMap((await run.painting(generation, 'sample')).drawing));
  }
  const generations = summarise(rows).map((summary, generation) => ({
    ...summary,
    diversity: diversity(maps.slice(Math.max(0, generation + 1 - DIVERSITY_WINDOW), generation + 1)),
  }));
  return {
    run,
    rows,
    generations,
    champion: championOf(rows, run.checkpoint.best),
    usual: await run.usual(),
    diversity: diversity(maps),
  };
}

/** The run that a folder is, or else those directly in it that have finished a generation. */
export async function openRunsAt(path: string): Promise<RunFolder[]> {
  const found = await findRuns(path, { depth: 1, followLinks: true });
  if (found.length === 0 || found[0] === '.') return [await RunFolder.open(path)];
  const runs = await Promise.all(found.map((name) => RunFolder.open(join(path, name))));
  return runs.some((run) => run.checkpoint) ? runs.filter((run) => run.checkpoint) : runs;
}
