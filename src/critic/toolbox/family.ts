// What the Aesthetics Toolbox's families of measures have in common.
import type { Evidence } from '../evidence.js';
import type { Measure } from '../measure.js';
import type { Picture } from '../picture.js';

/** Before the name of each family and score. Alone, it stands for all the families. */
export const TOOLBOX = 'toolbox';

interface Family<Column extends string> {
  /** Each column's meaning and range. */
  columns: Record<Column, [meaning: string, range: string]>;
  /** A column is left out, or is no finite number, where it is undefined. */
  judge: (picture: Picture) => Partial<Record<Column, number>>;
  /** What is amiss with a picture for which some column is undefined. */
  undefinedIf: string;
  explain?: (picture: Picture) => Evidence;
}

/** A family as a measure of the picture at its own size. */
export function family<Column extends string>({ columns, judge, undefinedIf, explain }: Family<Column>): Measure {
  const names = Object.keys(columns) as Column[];
  const byScore = <T>(valueOf: (name: Column) => T): Record<string, T> =>
    Object.fromEntries(names.map((name) => [`${TOOLBOX}_${name}`, valueOf(name)]));
  return {
    scores: byScore((name) => ({ meaning: columns[name][0], range: columns[name][1] })),
    ownSize: true,
    judge(picture) {
      const values = judge(picture);
      const scores = byScore((name) => (Number.isFinite(values[name]) ? Number(values[name]) : null));
      const absent = Object.keys(scores).filter((score) => scores[score] === null);
      return { scores, ...(absent.length > 0 && { note: `no ${absent.join(', ')}: ${undefinedIf}` }) };
    },
    explain,
  };
}
