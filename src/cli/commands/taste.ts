import type { Command } from 'commander';
import type { Lesson } from '../../critic/learning.js';
import { jsonText, refuseToOverwrite, writeJson } from '../../files/files.js';
import { ratedInFolders, ratedInTable } from '../../operations/rated-files.js';
import { learnFromFiles, tasteSettings } from '../../operations/taste.js';
import { poolSettings } from '../../workers/pool.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';
import { Progress } from '../progress.js';

type TasteFlags = Flags & { out: string; pictures?: string; columns?: string; json?: boolean; force?: boolean };

function inWords({ correlations, pictures, r, low, high }: Lesson): string {
  const width = Math.max(5, ...Object.keys(correlations).map((score) => score.length));
  return [
    `${'score'.padEnd(width)}  r with the ratings`,
    ...Object.entries(correlations).map(([score, own]) => `${score.padEnd(width)}  ${own.toFixed(2).padStart(5)}`),
    '',
    `The model, cross-validated on ${pictures} pictures: r = ${r.toFixed(2)} (95% interval ${low.toFixed(2)} to ${high.toFixed(2)}).`,
  ].join('\n');
}

async function run(first: string, others: string | undefined, flags: TasteFlags): Promise<void> {
  const options = { ...fromFlags(tasteSettings, flags), ...fromFlags(poolSettings, flags) };
  refuseToOverwrite(flags.out, flags.force);
  const rated = await (others === undefined
    ? ratedInTable(first, flags.pictures, flags.columns)
    : ratedInFolders(first, others));
  const progress = new Progress(rated.length);
  const { taste, ...lesson } = await progress.during(
    learnFromFiles(rated, { ...options, onPicture: () => progress.advance() }),
  );
  if (taste) await writeJson(flags.out, taste, flags.force ?? false);
  const verdict = taste
    ? flags.out
    : `It learnt nothing: shuffled ratings are predicted as well ${Math.round(100 * lesson.p)}% of the time. ${flags.out} was not written.`;
  if (!flags.json) return console.log(`${inWords(lesson)}\n${verdict}`);
  process.stdout.write(jsonText({ learnt: taste !== undefined, ...lesson }));
  console.error(verdict);
}

export function define(command: Command): void {
  command
    .argument('<ratings>', 'a CSV file of pictures and numbers, or a folder of pictures that you like')
    .argument('[others]', 'with that folder, one of other pictures')
    .requiredOption('-o, --out <file>', 'the .json file to write the taste to')
    .option('--pictures <dir>', "where the table's pictures are (default: beside it)")
    .option('--columns <list>', 'the headings of the columns to average, if the table leaves that unclear');
  addFlags(addFlags(command, tasteSettings), poolSettings)
    .option('--json', 'print an object, whose r is the cross-validated correlation')
    .option('--force', 'overwrite a file that exists')
    .action(run);
}
