import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { isModule } from '../../evolution/objective.js';
import { aimedAtTaste, pluginsOfRun, scoringSettings } from '../../evolution/settings.js';
import { answerLines, weightsNeeded } from '../../operations/answers.js';
import { openEvaluator } from '../../workers/evaluators.js';
import { loadObjective } from '../../files/modules.js';
import { settle } from '../../settings/layers.js';
import { type Flags, addConfigFlag, addFlags, givenFlags, layersOf } from '../flags.js';
import { modelFor, readGiven, refuseUnnamedModule } from '../setting-files.js';
import { addEvaluatorFlags, evaluatorOptions } from '../evaluator-flags.js';

async function run(typed: Flags & { count?: boolean }): Promise<void> {
  const given = await readGiven(typed);
  const { flags, file } = given;
  // A run's settings say how to search too, which is now up to the caller.
  const values = file?.isStored ? givenFlags(scoringSettings, file.values) : file?.values;
  const settings = settle(scoringSettings, layersOf(scoringSettings, flags, {}, file && { ...file, values: values! }).map(aimedAtTaste));
  const count = weightsNeeded(settings);
  if (typed.count) return console.log(count);

  refuseUnnamedModule(given);
  const model = await modelFor(given);
  const module = isModule(settings.objective) ? settings.objective : undefined;
  if (module) await loadObjective(module);
  const evaluating = await openEvaluator(
    { ...evaluatorOptions(flags), onNotice: console.error },
    { model, module, plugins: pluginsOfRun(settings) },
  );
  console.error(`Reading lines of ${count} weights, as JSON.`);
  const context = { settings, visionModel: model.hash, evaluator: evaluating.evaluate };
  await answerLines(createInterface({ input: process.stdin }), context, (answer) => {
    console.log(JSON.stringify(answer));
    if (answer.error) process.exitCode = 1;
  }).finally(evaluating.close);
}

export function define(command: Command): void {
  addEvaluatorFlags(addConfigFlag(addFlags(command, scoringSettings)))
    .option('--vision-model <file>', 'a model from "vision train", in place of the shipped one')
    .option('--count', 'only print how many weights a line must hold')
    .action(run);
}
