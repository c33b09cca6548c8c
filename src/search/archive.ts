import { type Grid, cellOf } from './grid.js';

/** How a solution did. */
export interface Scored {
  /** Higher is better, and `null` ranks last. */
  objective: number | null;
  scores: Record<string, number | null>;
}

/** The best of a whole search. */
export interface Champion {
  generation: number;
  objective: number | null;
}

/** The best of a cell, and where in the search it was found. */
export interface Elite<Solution = unknown> {
  cell: number;
  objective: number;
  generation: number;
  index: number;
  solution: Solution;
}

/** The one with the highest objective. Of equals, the first. */
export function fittest<T extends { objective: number | null }>(entries: readonly T[]): T {
  return entries.reduce((best, entry) =>
    (entry.objective ?? -Infinity) > (best.objective ?? -Infinity) ? entry : best,
  );
}

/** Keeps the best solution of all and, if it has a grid, the best of each cell. */
export class Archive<Solution = unknown> {
  /** Whether the last `add` filled a cell that was empty. */
  hasGrown: boolean = false;

  constructor(
    readonly grid?: Grid,
    public champion?: Champion,
    /** In the order of their cells. */
    public elites: Elite<Solution>[] = [],
  ) {}

  /** The cell that a solution competes in, if it could be judged and placed. */
  cellOf({ objective, scores }: Scored): number | undefined {
    return this.grid && objective !== null ? cellOf(this.grid, scores) : undefined;
  }

  /** Takes in solutions of one generation, each with its index there, and returns the index of their best. Of equals, the earlier stays. */
  add(generation: number, entries: (Scored & { index: number; solution: Solution })[]): number {
    const leader = fittest(entries);
    const challenger = { generation, objective: leader.objective };
    this.champion = fittest([this.champion ?? challenger, challenger]);

    const elites = new Map(this.elites.map((elite) => [elite.cell, elite]));
    for (const entry of entries) {
      const [cell, objective] = [this.cellOf(entry), Number(entry.objective)];
      if (cell === undefined || objective <= (elites.get(cell)?.objective ?? -Infinity)) continue;
      elites.set(cell, { cell, objective, generation, index: entry.index, solution: entry.solution });
    }
    this.hasGrown = elites.size > this.elites.length;
    this.elites = [...elites.values()].sort((a, b) => a.cell - b.cell);
    return leader.index;
  }
}
