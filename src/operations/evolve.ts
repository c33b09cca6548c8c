import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Evaluator, Job } from '../evolution/evaluation.js';
import { type Generation, type Judge, generations } from '../evolution/generations.js';
import { type EvolutionSettings, gridOf, hasPrint } from '../evolution/settings.js';
import type { Solution } from '../evolution/solution.js';
import { type Search, weightSearch } from '../evolution/weight-search.js';
import { exportArtwork } from '../exports/export.js';
import { isShort, upgradeSearch } from '../migrations/run.js';
import type { Artwork } from '../recipe/draw.js';
import { requireEngine } from '../recipe/engine.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import type { RunFolder } from '../runs/run-folder.js';
import { Archive, type Champion } from '../search/archive.js';
import { type EvaluatorOptions, openEvaluator } from '../workers/evaluators.js';
import { type ObjectiveCode, recordWith, requireSameScores, scoringBy } from './own-code.js';
import { retestRun } from './retest-run.js';

/** The longer side of A3, in pixels at 300 an inch. */
const PRINT_SIDE = 4961;

export interface RunOptions extends EvaluatorOptions {
  /** A new total of generations. */
  generations?: number;
  /** Stops the run, which then resolves as usual. Only the generation in hand is lost. */
  signal?: AbortSignal;
  /** A function to raise, or the file of an opened run's objective module. */
  objective?: ObjectiveCode;
  /** In place of the threads. */
  evaluator?: Evaluator;
  /** In place of CMA-ES. It is given what its `save` last returned. */
  search?: (settings: EvolutionSettings, saved?: Uint8Array) => Search;
  /** Gives a whole generation its objectives. */
  judge?: Judge;
  /** Whether a run that finishes is retested, and gets its `report.html` and, if it has a medium, its print. It does by default. */
  report?: boolean;
  /** Called once the run is known to be sound and is held against other processes. */
  onStart?: () => void;
  /** Called when another process, such as the studio, asks the run to stop. It then ends as it does for `signal`. */
  onStopRequest?: () => void;
  /** Called for each rollout of a generation. */
  onRollout?: (job: Job) => void;
  /** Called before the generation is stored, so that what it writes is never missing from a stored one. */
  onGeneration?: (generation: Generation) => void | Promise<void>;
}

/** The search and the archive, as they were at a run's last checkpoint. */
async function restore(
  run: RunFolder,
  settings: EvolutionSettings,
  own: RunOptions['search'],
): Promise<{ search: Search; archive: Archive<Solution> }> {
  const { checkpoint } = run;
  const makeSearch = own ?? weightSearch;
  if (!checkpoint) return { search: makeSearch(settings), archive: new Archive(gridOf(settings)) };
  const { search, creatures } = own
    ? { search: checkpoint.search, creatures: undefined }
    : upgradeSearch(checkpoint.search);
  const champion = isShort((await run.painting()).recipe as CreatureRecipe, settings) ? undefined : checkpoint.best;
  const elites = checkpoint.elites.map((elite) => ({
    ...elite,
    solution: (elite.solution ?? creatures?.get(elite.cell))!,
  }));
  return { search: makeSearch(settings, search), archive: new Archive(gridOf(settings), champion, elites) };
}

/** Stores each generation while the next is simulated. A caller's own search or judge may rely on the last one, so they wait for it. */
async function storeAll(
  all: AsyncIterable<Generation>,
  run: RunFolder,
  search: Search,
  options: RunOptions,
): Promise<void> {
  let storing: Promise<void> | undefined;
  try {
    for await (const generation of all) {
      await storing;
      await options.onGeneration?.(generation);
      const state = search.save();
      storing = setImmediate().then(() => run.add(generation, state));
      // Its failure is met at the next wait.
      storing.catch(() => {});
      if (options.search ?? options.judge) await storing;
      if (generation.champion.objective === null) {
        throw new Error(
          `The objective ${run.settings.objective} has given no number for any painting of ${run.folder}, so there is nothing to evolve toward.`,
        );
      }
    }
  } finally {
    await storing;
  }
}

/** Does and stores the generations that a run lacks. The caller holds its folder. */
async function advance(run: RunFolder, uncounted: Evaluator, options: RunOptions): Promise<void> {
  const evaluator: Evaluator = async (job) => {
    const result = await uncounted(job);
    options.onRollout?.(job);
    return result;
  };
  const { modelHash: visionModel, generationsDone: doneBefore } = run;
  const settings = { ...run.settings, generations: options.generations ?? run.settings.generations };
  const context = { settings, visionModel, evaluator, judge: options.judge };
  const lacksEvaluator = run.record.own?.includes('evaluator') && !options.evaluator;
  if (lacksEvaluator && run.checkpoint && !options.judge) {
    await requireSameScores(run, { ...context, generation: run.checkpoint.best.generation });
  }
  const { search, archive } = await restore(run, settings, options.search);
  // Only now is it known that the run can go on.
  if (options.generations !== undefined) await run.setGenerations(options.generations);
  options.onStart?.();
  await storeAll(generations({ ...context, search, archive }, doneBefore), run, search, options);
  // A judge sees whole generations, so it cannot be asked about one creature.
  if (options.report !== false && !options.judge && !(await run.usual())) {
    await retestRun(run, uncounted, search.centre?.());
  }
  const isDue = (entry: 'report' | 'print'): boolean =>
    options.report !== false && (run.generationsDone > doneBefore || !existsSync(run.path(entry)));
  const print = async (): Promise<void> =>
    exportArtwork(await run.painting(), run.path('print'), { size: PRINT_SIDE, force: true });
  const report = async (): Promise<void> =>
    (await import('../report/write.js')).writeReport([run.folder], run.path('report'), { force: true });
  // The print is mostly the work of other threads, so the report is written meanwhile.
  const endings = [...(hasPrint(settings) && isDue('print') ? [print()] : []), ...(isDue('report') ? [report()] : [])];
  await Promise.allSettled(endings);
  await Promise.all(endings);
}

/** Evolves a run from its last checkpoint to its last generation. It returns the champion, unless no generation has finished. */
export async function evolve(run: RunFolder, options: RunOptions = {}): Promise<(Artwork & Champion) | undefined> {
  const { objective = run.objectiveCode } = options;
  const asked = new AbortController();
  asked.signal.addEventListener('abort', () => options.onStopRequest?.());
  const signal = AbortSignal.any([asked.signal, options.signal ?? []].flat());
  requireEngine(run.engine, run.folder);
  const record = await recordWith(run, { ...options, objective });
  const module = typeof objective === 'string' ? objective : undefined;
  const workers = await openEvaluator(options, { model: await run.visionModel(), module, plugins: record.plugins });
  const simulate = options.evaluator ?? workers.evaluate;
  const evaluate = typeof objective === 'function' ? scoringBy(objective, simulate) : simulate;
  const evaluator: Evaluator = async (job) => {
    signal.throwIfAborted();
    return evaluate(job);
  };
  const stop = (): void => void workers.close();
  signal.addEventListener('abort', stop);

  try {
    await run.asWriter(
      async () => {
        await run.amend(record);
        await advance(run, evaluator, options);
      },
      () => asked.abort(),
    );
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    signal.removeEventListener('abort', stop);
    await workers.close();
  }
  return run.checkpoint && { ...(await run.painting()), ...run.checkpoint.best };
}
