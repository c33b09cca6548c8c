import type { Command } from 'commander';
import { secondsSimulated } from '../evolution/generations.js';
import { isModule } from '../evolution/objective.js';
import { hasPrint } from '../evolution/settings.js';
import { figureText, intervalText } from '../evolution/wording.js';
import { mean } from '../math/functions.js';
import type { RunFolder } from '../runs/run-folder.js';
import { type RunOptions, evolve } from '../operations/evolve.js';
import type { Flags } from './flags.js';
import { Progress } from './progress.js';
import { reportStop, stopSignal } from './stopping.js';
import { evaluatorWords } from './evaluator-flags.js';

async function evolveWithProgress(run: RunFolder, options: RunOptions): Promise<void> {
  let progress: Progress | undefined;
  await evolve(run, {
    ...options,
    onStart() {
      const { generations, population, seed } = run.settings;
      console.error(`${run.folder}: ${generations} generations of ${population}, seed ${seed}`);
      progress = new Progress(
        secondsSimulated(run.settings, generations),
        secondsSimulated(run.settings, run.generationsDone),
      );
    },
    onNotice: (notice) => (progress ? progress.note(notice) : console.error(notice)),
    onRollout: ({ recipe }) => progress?.advanceBy(Math.ceil((run.settings.breed ? run : recipe).settings.seconds)),
    onGeneration({ number, candidates, champion }) {
      const average = mean(candidates.flatMap((candidate) => candidate.objective ?? []));
      if (progress) {
        progress.status = `generation ${number + 1}/${run.settings.generations}  best ${figureText(champion.objective)}  mean ${figureText(average)}`;
      }
    },
  }).finally(() => progress?.stop());
}

async function tellUsual(run: RunFolder, aim: string): Promise<void> {
  const usual = await run.usual();
  if (!usual) return;
  const [champion, reliable] = [usual.champion, usual.reliable].map(({ objective }) => intervalText(objective));
  console.error(`Over ${usual.poses} fresh poses, the champion's usual ${aim} is ${champion}.`);
  if (reliable !== champion) console.error(`That of ${run.path('reliable')} is ${reliable}.`);
}

/**
 * Evolves runs in turn, each with a progress bar, and names each one's best painting. It returns whether all are
 * finished. If Ctrl-C or the studio stops them, it prints `resume` as the command that goes on.
 */
export async function watchRuns(runs: RunFolder[], options: RunOptions, resume: string[]): Promise<boolean> {
  const signal = stopSignal();
  const hasReport = options.report !== false;
  let isAskedToStop = false;
  for (const run of runs) {
    await evolveWithProgress(run, { ...options, signal, onStopRequest: () => (isAskedToStop = true) });
    const { generations, objective } = run.settings;
    if (!run.checkpoint || signal.aborted || isAskedToStop) {
      reportStop(`after ${run.generationsDone} of ${generations} generations`, resume);
      return false;
    }
    const { best } = run.checkpoint;
    const aim = objective === 'fitness' ? objective : 'objective';
    await tellUsual(run, aim);
    console.log(
      `The best painting, with ${aim} ${figureText(best.objective)} in generation ${best.generation}, is ${run.path(hasReport && hasPrint(run.settings) ? 'print' : 'best')}`,
    );
    if (hasReport && run.elites.length > 0) {
      console.log(`Its map of styles, with ${run.elites.length} paintings, is in ${run.path('report')}`);
    }
  }
  return true;
}

export function addReportFlag(command: Command): Command {
  return command.option('--no-report', 'end with no retest, report or print; resuming without this flag makes them');
}

/** The command that goes on with a run which these flags started or resumed. */
export function resumeWords(folder: string, flags: Flags): string[] {
  const { objective, plugin = [] } = flags;
  const module = typeof objective === 'string' && isModule(objective) ? ['--objective', objective] : [];
  return [
    'resume',
    folder,
    ...module,
    ...(plugin as string[]).flatMap((file) => ['--plugin', file]),
    ...evaluatorWords(flags),
    ...(flags.report === false ? ['--no-report'] : []),
  ];
}
