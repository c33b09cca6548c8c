import type { Command } from 'commander';
import { evolutionSettings } from '../../evolution/settings.js';
import { RunFolder } from '../../runs/run-folder.js';
import { group } from '../../settings/fields.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';
import { addEvaluatorFlags, evaluatorOptions } from '../evaluator-flags.js';
import { addReportFlag, resumeWords, watchRuns } from '../watch-run.js';

const resumeSettings = group({
  generations: evolutionSettings.shape.generations.unwrap().optional().describe('a new total of generations'),
});

export function define(command: Command): void {
  addReportFlag(addEvaluatorFlags(addFlags(command.argument('<dir>', 'the run folder'), resumeSettings)))
    .option('--objective <file>', "the run's objective module, if it has one; it must be unchanged")
    .action(async (folder: string, flags: Flags & { objective?: string; report: boolean }) => {
      const { objective, report } = flags;
      const options = { ...fromFlags(resumeSettings, flags), ...evaluatorOptions(flags), objective, report };
      await watchRuns([await RunFolder.open(folder)], options, resumeWords(folder, flags));
    });
}
