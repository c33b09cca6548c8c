import { InputError } from '../settings/errors.js';
import { toCsv } from '../files/csv.js';
import { extensionOf, refuseToOverwrite, writeWhole } from '../files/files.js';
import { groupRuns, tidyRecords, withoutCopies } from './groups.js';
import { type History, openRunsAt, readHistory } from './history.js';
import { reportPage } from './report.js';

/** Writes a report on run folders, or on folders of them: a page for `.html`, or the tidy table for `.csv`. */
export async function writeReport(
  runs: readonly string[],
  path: string,
  { force }: { force?: boolean } = {},
): Promise<void> {
  if (!['html', 'csv'].includes(extensionOf(path))) throw new InputError(`${path} must end in .html or .csv.`);
  refuseToOverwrite(path, force);
  const histories: History[] = [];
  for (const run of withoutCopies((await Promise.all(runs.map(openRunsAt))).flat())) {
    histories.push(await readHistory(run));
  }
  await writeWhole(
    path,
    extensionOf(path) === 'csv'
      ? toCsv(tidyRecords(groupRuns(histories), ({ run }) => run.folder))
      : await reportPage(histories),
    force === true,
  );
}
