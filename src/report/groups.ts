import { basename, resolve } from 'node:path';
import { greatest, groups } from 'd3-array';
import { FUNCTION_WORDS } from '../evolution/objective.js';
import { evolutionSettings } from '../evolution/settings.js';
import { briefly } from '../evolution/wording.js';
import type { RunFolder } from '../runs/run-folder.js';
import type { History } from './history.js';

/** Runs that differ only in their seed. */
export interface Group {
  name: string;
  histories: History[];
}

export function runName({ run }: History): string {
  return basename(resolve(run.folder));
}

const KEYS = [...Object.keys(evolutionSettings.shape), 'engine', 'model', 'own', 'plugins'];

/** All that makes a run the experiment that it is. */
function conditionsOf({ run }: Pick<History, 'run'>): Record<string, string> {
  const objective = run.objectiveHash
    ? `${run.settings.objective} ${run.objectiveHash.slice(0, 6)}`
    : run.settings.objective;
  const conditions: Record<string, unknown> = {
    ...run.settings,
    seed: undefined,
    objective,
    engine: run.engine,
    own: run.record.own,
    plugins: run.record.plugins,
    model: run.modelHash.slice(0, 8),
  };
  return Object.fromEntries(KEYS.map((key) => [key, briefly(conditions[key])]));
}

/** Two runs with a program's own code may differ under the same settings, so only their results tell. */
function hasUnknownCode({ record }: RunFolder): boolean {
  return record.own !== undefined || record.settings.objective === FUNCTION_WORDS;
}

/** Runs of the same settings and seed are one run, and would narrow an interval if each counted. The longest stands for them. */
export function withoutCopies(runs: RunFolder[]): RunFolder[] {
  return groups(runs, (run) =>
    JSON.stringify([conditionsOf({ run }), run.settings.seed, hasUnknownCode(run) && run.checkpoint?.results]),
  ).map(([, copies]) => {
    const kept = greatest(copies, (run) => run.generationsDone)!;
    for (const { folder } of copies.filter((run) => resolve(run.folder) !== resolve(kept.folder))) {
      console.warn(`${folder} has the settings and the seed of ${kept.folder}, so it is left out as a copy.`);
    }
    return kept;
  });
}

/** A group of one is named after its folder, and any other after the settings that set it apart. */
export function groupRuns(histories: History[]): Group[] {
  const found = groups(histories, (history) => JSON.stringify(conditionsOf(history))).map(([, members]) => members);
  const conditions = found.map(([first]) => conditionsOf(first));
  const telling = Object.keys(conditions[0]).filter(
    (key) => key === 'vision' || conditions.some((each) => each[key] !== conditions[0][key]),
  );
  const isUnique = (history: History): boolean =>
    histories.filter((other) => runName(other) === runName(history)).length === 1;
  return found.map((members, i) => ({
    name:
      members.length === 1 && isUnique(members[0])
        ? runName(members[0])
        : telling.map((key) => `${key === 'vision' ? '' : `${key} `}${conditions[i][key]}`).join(', '),
    histories: members,
  }));
}

/** One record for each generation of each run. */
export function tidyRecords(all: Group[], nameOf: (history: History) => string): object[] {
  return all.flatMap(({ name, histories }) =>
    histories.flatMap((history) =>
      history.generations.map((summary) => ({
        group: name,
        run: nameOf(history),
        seed: history.run.settings.seed,
        ...summary,
      })),
    ),
  );
}
