import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { isModule } from '../../evolution/objective.js';
import { pluginsOfRun } from '../../evolution/settings.js';
import { loadObjective } from '../../files/modules.js';
import { answerLines, answerSettings, scoresAsked, weightsNeeded } from '../../operations/answers.js';
import { openEvaluator } from '../../workers/evaluators.js';
import { addEvaluatorFlags, evaluatorOptions } from '../evaluator-flags.js';
import type { Flags } from '../flags.js';
import { addScoringFlags, answerPrinter, scoringFrom } from '../scoring-flags.js';
import { modelFor, readGiven, refuseUnnamedModule } from '../setting-files.js';

async function run(typed: Flags & { count?: boolean }, print: (answer: unknown) => void): Promise<void> {
  const given = await readGiven(typed);
  const settings = scoringFrom(answerSettings, given);
  const count = weightsNeeded(settings);
  if (typed.count) return print(count);

  refuseUnnamedModule(given);
  const model = await modelFor(given);
  const module = isModule(settings.objective) ? settings.objective : undefined;
  if (module) await loadObjective(module);
  const evaluating = await openEvaluator(
    { ...evaluatorOptions(given.flags), onNotice: console.error },
    { model, module, plugins: pluginsOfRun({ ...settings, descriptors: undefined }, scoresAsked(settings)) },
  );
  console.error(`Reading lines of ${count} weights, as JSON.`);
  const context = { settings, visionModel: model.hash, evaluator: evaluating.evaluate };
  await answerLines(createInterface({ input: process.stdin }), context, (answer) => {
    print(answer);
    if (answer.error) process.exitCode = 1;
  }).finally(evaluating.close);
}

export function define(command: Command): void {
  let print: ReturnType<typeof answerPrinter>;
  addEvaluatorFlags(addScoringFlags(command, answerSettings))
    .option('--count', 'only print how many weights a line must hold')
    .hook('preAction', () => void (print = answerPrinter()))
    .action((flags: Flags) => run(flags, print));
}
