import type { Finding } from '../search/soft-archive.js';
import { type Grid, cellOf } from './descriptors.js';
import type { Result } from './evaluation.js';

export function findingOf(grid: Grid, { scores, objective }: Result): Finding {
  const cell = cellOf(grid, scores);
  return cell === undefined || objective === null ? undefined : { cell, objective };
}

/** The best of each cell, in the order of the cells. Of equals, the earlier stays. */
export function bestOfEachCell<T extends { cell: number; objective: number }>(entries: readonly T[]): T[] {
  const best = new Map<number, T>();
  for (const entry of entries) {
    if (entry.objective > (best.get(entry.cell)?.objective ?? -Infinity)) best.set(entry.cell, entry);
  }
  return [...best.values()].sort((a, b) => a.cell - b.cell);
}
