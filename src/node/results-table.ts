import { stringify } from 'csv-stringify/sync';
import type { Generation } from '../evolution/generations.js';

/** A generation's rows of `results.csv`, under the header if it is the first. They hold nothing that varies by machine. */
export function resultRows({ number, candidates }: Generation): string {
  const rows = candidates.map(({ objective, scores, drawing, unstable, note }, index) => ({
    generation: number,
    index,
    objective,
    ...scores,
    marks: drawing.marks.x.length,
    unstable: Number(unstable),
    note: note ?? '',
  }));
  return stringify(rows, { header: number === 0 });
}
