import { groups, max, mean } from 'd3-array';
import { fittest } from '../search/archive.js';
import { type ResultRow, wholePaintings } from '../runs/results-table.js';

/** What `results.csv` says of one generation. */
export interface Summary {
  generation: number;
  best_fitness: number | null;
  mean_fitness: number | null;
  best_objective: number | null;
  mean_objective: number | null;
  mean_coverage: number | null;
  step_size: number | null;
}

export function summarise(rows: ResultRow[]): Summary[] {
  return groups(rows, (row) => row.generation).map(([generation, all]) => ({
    generation,
    best_fitness: max(wholePaintings(all), (row) => row.fitness) ?? null,
    mean_fitness: mean(all, (row) => row.fitness) ?? null,
    best_objective: fittest(wholePaintings(all)).objective,
    mean_objective: mean(all, (row) => row.objective) ?? null,
    mean_coverage: mean(all, (row) => row.coverage) ?? null,
    step_size: all[0].step_size ?? null,
  }));
}
