import { groups } from 'd3-array';
import { DIVERSITY_DEFINITION } from '../evolution/diversity.js';
import type { Datum } from '../figures/series.js';
import type { Point } from '../math/line.js';
import { correlation, medianEstimate } from '../math/statistics.js';
import type { Group } from './groups.js';
import { DIVERSITY_WINDOW, type GenerationSummary, type History } from './history.js';
import { type Markup, chartFigure } from './page.js';

/** For each group and generation, the median of a column over the runs that got so far. */
function medians(all: Group[], column: keyof GenerationSummary, variant?: string): Datum[] {
  return all.flatMap(({ name, histories }) => {
    const summaries = histories.flatMap(({ generations }) => generations).filter((summary) => summary[column] !== null);
    return groups(summaries, ({ generation }) => generation).map(([x, each]) => {
      const { value, low, high } = medianEstimate(each.map((summary) => Number(summary[column])));
      return { series: name, variant, x, y: value, low, high };
    });
  });
}

/** Each generation's mean coverage and mean fitness. */
function coverageAgainstFitness(histories: History[]): Point[] {
  return histories.flatMap(({ generations }) =>
    generations.flatMap(({ mean_coverage: x, mean_fitness: y }): Point[] => (x === null || y === null ? [] : [[x, y]])),
  );
}

export function curvesOf(all: Group[]): Markup[] {
  const x = 'generation';
  const bestAndMean = (y: 'fitness' | 'objective', title: string): Markup =>
    chartFigure(y, { title, x, y, data: [...medians(all, `best_${y}`, 'best'), ...medians(all, `mean_${y}`, 'mean')] });
  const dots = all.flatMap(({ name, histories }) =>
    coverageAgainstFitness(histories).map(([x, y]) => ({ series: name, x, y })),
  );
  const correlations = all.map(
    ({ name, histories }) => `${correlation(coverageAgainstFitness(histories))?.toFixed(2) ?? 'undefined'} for ${name}`,
  );
  return [
    ...(dots.length > 0 ? [bestAndMean('fitness', 'Fitness')] : []),
    ...(all.some(({ histories }) => histories[0].run.settings.objective !== 'fitness' || histories[0].run.record.own)
      ? [bestAndMean('objective', 'Objective')]
      : []),
    ...(dots.length === 0
      ? []
      : [
          chartFigure(
            'coverage',
            { title: 'Coverage against fitness', x: 'mean coverage', y: 'mean fitness', data: dots, scatter: true },
            `One dot a generation. Pearson's r is ${correlations.join(', ')}.`,
          ),
        ]),
    chartFigure('step-size', {
      title: "The optimiser's step size",
      x,
      y: 'step size',
      data: medians(all, 'step_size'),
    }),
    chartFigure(
      'diversity',
      { title: 'Diversity', x, y: 'diversity', data: medians(all, 'diversity') },
      `Of one random painting from each of the last ${DIVERSITY_WINDOW} generations. ${DIVERSITY_DEFINITION}`,
    ),
  ];
}
