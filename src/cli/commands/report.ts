import type { Command } from 'commander';
import { writeReport } from '../../report/write.js';

export function define(command: Command): void {
  command
    .argument('<run...>', 'run folders, or folders of them')
    .requiredOption('-o, --out <file>', 'an .html page, or .csv for a table of every generation')
    .option('--force', 'overwrite the file if it exists')
    .action(async (runs: string[], { out, force }: { out: string; force?: boolean }) => {
      await writeReport(runs, out, { force });
      console.log(out);
    });
}
