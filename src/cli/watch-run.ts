import { fittest } from '../evolution/generations.js';
import { mean } from '../math/functions.js';
import type { RunFolder } from '../node/run-folder.js';
import { type RunOptions, evolve } from '../node/run.js';
import { Progress } from './progress.js';
import { reportStop, stopSignal } from './stopping.js';

function figure(value: number | null): string {
  return value === null || Number.isNaN(value) ? 'none' : value.toPrecision(4);
}

/** Evolves a run with a progress bar, and ends by naming its painting or the command that resumes it. */
export async function watchRun(run: RunFolder, options: RunOptions): Promise<void> {
  const { population, objective, seed } = run.settings;
  const total = options.generations ?? run.settings.generations;
  let progress: Progress | undefined;
  await evolve(run, {
    ...options,
    signal: stopSignal(),
    onStart() {
      console.error(`${run.folder}: ${total} generations of ${population}, seed ${seed}`);
      progress = new Progress(total * population, run.generationsDone * population);
    },
    onRollout: () => progress?.advance(),
    onGeneration({ number, candidates }) {
      const best = fittest([...candidates, run.checkpoint?.best ?? candidates[0]]).objective;
      const average = mean(candidates.flatMap((candidate) => candidate.objective ?? []));
      if (progress)
        progress.status = `generation ${number + 1}/${total}  best ${figure(best)}  mean ${figure(average)}`;
    },
  }).finally(() => progress?.stop());
  if (!run.checkpoint || run.generationsDone < total)
    return reportStop(`after ${run.generationsDone} of ${total} generations`, ['resume', run.folder]);
  const { best } = run.checkpoint;
  console.log(
    `The best painting, with ${objective === 'fitness' ? objective : 'objective'} ${figure(best.objective)} in generation ${best.generation}, is ${run.path('best')}`,
  );
}
