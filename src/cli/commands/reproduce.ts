import type { Command } from 'commander';
import { poolSettings } from '../../workers/pool.js';
import { group, seed, wholeNumber } from '../../settings/fields.js';
import { FULL_CRAB_STUDY, QUICK_CRAB_STUDY } from '../../studies/crab-study.js';
import { reproduceCrabs } from '../../studies/reproduce-crabs.js';
import { concludeCreatureStudy, openCreatureStudy } from '../../studies/reproduce-creatures.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';
import { showingProgress } from '../progress.js';
import { seedList } from '../seeds.js';
import { addEvaluatorFlags, evaluatorOptions } from '../evaluator-flags.js';
import { watchRuns } from '../watch-run.js';

type StudyFlags = Flags & { out: string; quick?: boolean; force?: boolean };

const creatureFlags = group({
  seeds: seedList.prefault('1').describe('seeds to run, such as 1-5; a verdict needs three'),
  generations: wholeNumber(1, 1_000_000)
    .optional()
    .describe("in place of the paper's 350; a verdict on stalling needs 150"),
});
const crabFlags = poolSettings.extend({ seed: seed.default(1) });

async function creatures(flags: StudyFlags): Promise<void> {
  const { seeds, generations } = fromFlags(creatureFlags, flags);
  const evaluating = evaluatorOptions(flags);
  const runs = await openCreatureStudy(flags.out, seeds, { ...flags, generations });
  if (
    await watchRuns(
      runs.flatMap((each) => Object.values(each)),
      evaluating,
      process.argv.slice(2),
    )
  ) {
    console.log(
      await concludeCreatureStudy(flags.out, runs, { ...evaluating, quick: flags.quick, force: flags.force }),
    );
  }
}

async function crabs(flags: StudyFlags): Promise<void> {
  const { seed, workers } = fromFlags(crabFlags, flags);
  const study = { seed, ...(flags.quick ? QUICK_CRAB_STUDY : FULL_CRAB_STUDY) };
  console.log(
    await showingProgress((onTask) => reproduceCrabs(flags.out, study, { workers, force: flags.force, onTask })),
  );
}

export function define(command: Command): void {
  const study = (name: string, summary: string): Command =>
    command
      .command(name)
      .description(summary)
      .requiredOption('--out <dir>', 'the folder for the results')
      .option('--quick', 'a tiny version, which only shows that it works');
  addFlags(
    addEvaluatorFlags(study('creatures', "run the creature paper's experiments; repeat the command to resume")),
    creatureFlags,
  )
    .option('--force', 'overwrite a page, findings or champions that the study did not write')
    .action(creatures);
  addFlags(study('crabs', "run the crab paper's experiments"), crabFlags)
    .option('--force', 'overwrite earlier results')
    .action(crabs);
}
