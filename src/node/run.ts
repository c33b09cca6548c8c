import { existsSync } from 'node:fs';
import type { Evaluator, Job } from '../evolution/evaluation.js';
import { type Generation, generations } from '../evolution/generations.js';
import { type Search, weightSearch } from '../evolution/weight-search.js';
import type { EvolutionSettings } from '../evolution/settings.js';
import { requireEngine } from '../recipe/engine.js';
import { type Venue, openEvaluator } from './evaluators.js';
import type { RunFolder } from './run-folder.js';

export interface RunOptions extends Venue {
  /** A new total of generations. */
  generations?: number;
  /** Stops the run, which then resolves as usual. Only the generation in hand is lost. */
  signal?: AbortSignal;
  /** The file of the run's objective module, if the run was opened and not created by this program. */
  objective?: string;
  /** In place of the threads. */
  evaluator?: Evaluator;
  /** In place of CMA-ES. It is given what its `save` last returned. */
  search?: (settings: EvolutionSettings, saved?: Uint8Array) => Search;
  /** Whether a run that finishes gets its `report.html`. It does by default. */
  report?: boolean;
  /** Called once the run is known to be sound and is held against other processes. */
  onStart?: () => void;
  onRollout?: (job: Job) => void;
  /** Called before the generation is stored, so that what it writes is never missing from a stored one. */
  onGeneration?: (generation: Generation) => void | Promise<void>;
}

/** Evolves a run from its last checkpoint to its last generation. */
export async function evolve(run: RunFolder, options: RunOptions = {}): Promise<void> {
  const { signal } = options;
  requireEngine(run.engine, run.folder);
  const model = await run.visionModel();
  const module = await run.objectiveModule(options.objective);
  const venue = await openEvaluator(options, model, module);
  const evaluate = options.evaluator ?? venue.evaluate;
  const evaluator: Evaluator = async (job) => {
    signal?.throwIfAborted();
    const result = await evaluate(job);
    options.onRollout?.(job);
    return result;
  };
  const stop = (): void => void venue.close();
  signal?.addEventListener('abort', stop);

  try {
    await run.asWriter(async () => {
      if (options.generations !== undefined) await run.setGenerations(options.generations);
      const search = (options.search ?? weightSearch)(run.settings, run.checkpoint?.search);
      const doneBefore = run.generationsDone;
      options.onStart?.();
      for await (const generation of generations(
        { settings: run.settings, visionModel: model.hash, search, evaluator },
        run.generationsDone,
      )) {
        await options.onGeneration?.(generation);
        await run.add(generation, search.save());
        if (run.checkpoint?.best.objective === null) {
          throw new Error(
            `The objective ${run.settings.objective} has given no number for any painting of ${run.folder}, so there is nothing to evolve toward.`,
          );
        }
      }
      if (options.report !== false && (run.generationsDone > doneBefore || !existsSync(run.path('report')))) {
        await (await import('./report/write.js')).writeReport([run.folder], run.path('report'), { force: true });
      }
    });
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
    await venue.close();
  }
}
