import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { isModule } from '../../evolution/objective.js';
import { scoringSettings } from '../../evolution/settings.js';
import { loadObjective } from '../../files/modules.js';
import { threadPhysics } from '../../files/supplies.js';
import { Stepper } from '../../operations/stepper.js';
import type { Flags } from '../flags.js';
import { addScoringFlags, answerPrinter, scoringFrom } from '../scoring-flags.js';
import { modelFor, readGiven, refuseUnnamedModule } from '../setting-files.js';

/** The caller is the policy, and chooses the poses. */
const stepSettings = scoringSettings.omit({ policy: true, rollouts: true });

async function run(typed: Flags, print: (answer: unknown) => void): Promise<void> {
  const given = await readGiven(typed);
  refuseUnnamedModule(given);
  const settings = { ...scoringFrom(stepSettings, given), policy: 'linear', rollouts: 1 };
  const own = isModule(settings.objective) ? await loadObjective(settings.objective) : undefined;
  const stepper = new Stepper(settings, await modelFor(given), await threadPhysics(), own);
  print(stepper.spaces);
  let number = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    const source = `Line ${++number}`;
    if (line.trim() === '') continue;
    try {
      print(await stepper.answer(JSON.parse(line), source));
    } catch (error) {
      const { message } = error as Error;
      print({ error: error instanceof SyntaxError ? `${source} is not valid JSON: ${message}.` : message });
      process.exitCode = 1;
    }
  }
}

export function define(command: Command): void {
  let print: ReturnType<typeof answerPrinter>;
  addScoringFlags(command, stepSettings)
    .hook('preAction', () => void (print = answerPrinter()))
    .action((flags: Flags) => run(flags, print));
}
