import { range } from 'd3-array';
import type { CrabSettings } from '../src/crabs/settings.js';
import { measureDrawing } from '../src/critic/critic.js';
import type { MeasureName } from '../src/critic/measures.js';
import { mean } from '../src/math/functions.js';
import { meanEstimate } from '../src/math/statistics.js';
import { draw } from '../src/recipe/draw.js';
import { crabRecipe } from '../src/recipe/recipe.js';
import { report } from './timing.js';

const SEEDS = range(100).map((i) => 5001 + i);

async function scoresOf(name: MeasureName, changes: Partial<CrabSettings>): Promise<number[]> {
  const scores: number[] = [];
  for (const seed of SEEDS) {
    const drawing = await draw(crabRecipe({ preset: 'paper', template: 'mixed', burrows: 8, seed, ...changes }));
    scores.push(Number(measureDrawing(drawing, [name], { width: 512, height: 512 }).scores[name]));
  }
  return scores;
}

function interval(values: number[]): string {
  const { value, high } = meanEstimate(values);
  return `${value.toFixed(4)} ± ${(high - value).toFixed(4)}`;
}

for (const guide of ['bfl', 'rrz', 'frd'] as const) {
  const unguided = await scoresOf(guide, {});
  const gainsWith = async (lookahead: number): Promise<number[]> =>
    (await scoresOf(guide, { guide, lookahead })).map((score, i) => score - unguided[i]);
  const [paper, ahead] = [await gainsWith(1), await gainsWith(8)];
  report(
    `${guide}: gain of Algorithm 2`,
    mean(paper),
    ['at least', 0],
    `${interval(paper)} on an unguided ${interval(unguided)}`,
  );
  report(
    `${guide}: gain of lookahead 8 / of Algorithm 2`,
    mean(ahead) / mean(paper),
    ['at least', 2],
    `it gains ${interval(ahead)}`,
  );
}
