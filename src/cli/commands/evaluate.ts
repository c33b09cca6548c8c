import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { isModule } from '../../evolution/objective.js';
import { trialSettings } from '../../evolution/settings.js';
import { answerLines, weightsNeeded } from '../../node/answers.js';
import { openEvaluator } from '../../node/evaluators.js';
import { loadObjective } from '../../node/objective-module.js';
import { type Flags, addConfigFlag, addFlags, fromFlags, givenFlags } from '../flags.js';
import { modelFor, readGiven, refuseUnnamedModule } from '../setting-files.js';
import { addVenueFlags, venueOf } from '../venue-flags.js';

async function run(typed: Flags & { count?: boolean }): Promise<void> {
  const given = await readGiven(typed);
  const { flags, file } = given;
  // A run's settings say how to search too, which is now up to the caller.
  const values = file?.isStored ? givenFlags(trialSettings, file.values) : file?.values;
  const settings = fromFlags(trialSettings, flags, {}, file && { ...file, values: values! });
  const count = weightsNeeded(settings);
  if (typed.count) return console.log(count);

  refuseUnnamedModule(given);
  const model = await modelFor(given);
  const module = isModule(settings.objective) ? settings.objective : undefined;
  if (module) await loadObjective(module);
  const venue = await openEvaluator({ ...venueOf(flags), onNotice: console.error }, model, module);
  console.error(`Reading lines of ${count} weights, as JSON.`);
  const examiner = { settings, visionModel: model.hash, evaluator: venue.evaluate };
  await answerLines(createInterface({ input: process.stdin }), examiner, (answer) => {
    console.log(JSON.stringify(answer));
    if (answer.error) process.exitCode = 1;
  }).finally(venue.close);
}

export function define(command: Command): void {
  addVenueFlags(addConfigFlag(addFlags(command, trialSettings)))
    .option('--vision-model <file>', 'a model from "vision train", in place of the shipped one')
    .option('--count', 'only print how many weights a line must hold')
    .action(run);
}
