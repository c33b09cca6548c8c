import { groups, max, mean } from 'd3-array';
import { fittest } from '../../evolution/generations.js';
import { type ResultRow, wholePaintings } from '../results-table.js';

/** What `results.csv` says of one generation. */
export interface Summary {
  generation: number;
  best_fitness: number;
  mean_fitness: number;
  best_objective: number | null;
  mean_objective: number | null;
  mean_coverage: number;
  step_size: number | null;
}

export function summarise(rows: ResultRow[]): Summary[] {
  return groups(rows, (row) => row.generation).map(([generation, all]) => ({
    generation,
    best_fitness: Number(max(wholePaintings(all), (row) => row.fitness)),
    mean_fitness: Number(mean(all, (row) => row.fitness)),
    best_objective: fittest(wholePaintings(all)).objective,
    mean_objective: mean(all, (row) => row.objective) ?? null,
    mean_coverage: Number(mean(all, (row) => row.coverage)),
    step_size: all[0].step_size ?? null,
  }));
}
