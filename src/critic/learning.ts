// Learns a taste from scores and ratings, and tests it on pictures that it was not fitted to.
import { deviation, median, quantile } from 'd3-array';
import { mean } from '../math/functions.js';
import type { Point } from '../math/line.js';
import { Random } from '../math/random.js';
import { dot, ridgeOver } from '../math/ridge.js';
import { type Estimate, correlation, correlationEstimate } from '../math/statistics.js';
import { InputError } from '../settings/errors.js';
import type { Scores } from './measure.js';
import { TASTE_FORMAT, type Taste, type TasteTerm, predictRating, standardised } from './taste.js';

export const LEAST_RATED = 10;
const MOST_RATED = 20_000;
const FOLDS = 10;
const SHUFFLES = 199;
/** A taste counts as learnt if shuffled ratings do as well no more often than this. */
const CHANCE = 0.02;
/** The interquartile range of a normal distribution, in standard deviations. */
const NORMAL_QUARTILES = 1.349;

/** A picture's scores, and the number that somebody gave it. */
export interface Rated {
  scores: Scores;
  rating: number;
  /** Pictures are compared only with those of their group, as a pick is with the rest of its brood. */
  group?: number;
}

export interface Lesson {
  /** There is none if the ratings were predicted no better than by chance. */
  taste?: Taste;
  pictures: number;
  /** Pearson's r of the ratings and of their predictions by models that had not seen them, and its 95% interval. */
  r: number;
  low: number;
  high: number;
  /** The share of shuffled ratings that were predicted as well. */
  p: number;
  /** Each score's own correlation with the ratings, strongest first. Nothing is fitted for these. */
  correlations: Record<string, number>;
}

type Scale = Omit<TasteTerm, 'weight'>;

/** The usual value and spread of each score that varies. */
function scalesOf(rated: readonly Rated[]): Scale[] {
  return Object.keys(rated[0].scores).flatMap((score) => {
    const values = rated.flatMap(({ scores }) => scores[score] ?? []);
    const [centre, whole] = [median(values) ?? 0, deviation(values) ?? 0];
    const middle = (Number(quantile(values, 0.75)) - Number(quantile(values, 0.25))) / NORMAL_QUARTILES;
    // What differs only by rounding does not vary.
    return whole > 1e-9 * (1 + Math.abs(centre)) ? { score, centre, spread: Math.max(middle, whole / 4) } : [];
  });
}

/** The indices of the pictures in each group. */
function groupsOf(rated: readonly Rated[]): number[][] {
  return [...Map.groupBy(rated.keys(), (i) => rated[i].group).values()];
}

/** Each value less the mean of its group. */
function centred(values: readonly number[], groups: number[][]): number[] {
  const result = [...values];
  for (const members of groups) {
    // Counted from the first, so that equal values give exactly 0.
    const offsets = members.map((i) => values[i] - values[members[0]]);
    const usual = mean(offsets);
    members.forEach((i, place) => (result[i] = offsets[place] - usual));
  }
  return result;
}

/** The model's inputs, a row for each picture. */
function inputsOf(scales: Scale[], rated: readonly Rated[]): number[][] {
  const groups = groupsOf(rated);
  const columns = scales.map((scale) =>
    centred(
      rated.map(({ scores }) => standardised(scale, scores[scale.score])),
      groups,
    ),
  );
  return rated.map((_, i) => columns.map((column) => column[i]));
}

function shuffledWithin(groups: number[][], values: readonly number[], random: Random): number[] {
  const result = [...values];
  for (const members of groups) {
    random.shuffled(members).forEach((from, place) => (result[members[place]] = values[from]));
  }
  return result;
}

/** A function that predicts each of any ratings by a model of the other folds. Scales and penalty are chosen within those. */
function crossValidator(rated: readonly Rated[]): (ratings: readonly number[]) => Point[] {
  const order = Random.of('folds').shuffled([...rated.keys()]);
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const [tested, taught] = [true, false].map((isTested) => order.filter((_, i) => (i % FOLDS === fold) === isTested));
    const scales = scalesOf(taught.map((i) => rated[i]));
    const inputs = inputsOf(scales, rated);
    const [testedInputs, taughtInputs] = [tested, taught].map((some) => some.map((i) => inputs[i]));
    return { tested, taught, testedInputs, fit: scales.length > 0 ? ridgeOver(taughtInputs) : undefined };
  });
  return (ratings) =>
    folds.flatMap(({ tested, taught, testedInputs, fit }) => {
      // The intercept is left out: it falls when a high rating is held out, which alone would give a negative r.
      const weights = fit?.(taught.map((i) => ratings[i])).weights ?? [];
      return tested.map((i, place): Point => [dot(weights, testedInputs[place]), ratings[i]]);
    });
}

function correlationsOf(rated: readonly Rated[]): Record<string, number> {
  const entries = scalesOf(rated).map(({ score }): [string, number] => {
    const points = rated.flatMap(({ scores: { [score]: value }, rating }): Point[] =>
      value === null ? [] : [[value, rating]],
    );
    return [score, correlation(points) ?? 0];
  });
  return Object.fromEntries(entries.sort(([, a], [, b]) => Math.abs(b) - Math.abs(a)));
}

export function requireRatedCount(count: number): void {
  if (count >= LEAST_RATED && count <= MOST_RATED) return;
  throw new InputError(`${count} pictures are rated, but a taste needs from ${LEAST_RATED} to ${MOST_RATED}.`);
}

/** Fits ridge regression to scores from `scoresForTaste`. `seen` says how they were taken. */
export function learnTaste(rated: readonly Rated[], seen: Pick<Taste, 'view' | 'side'>): Lesson {
  requireRatedCount(rated.length);
  const groups = groupsOf(rated);
  const ratings = centred(
    rated.map(({ rating }) => rating),
    groups,
  );
  const predictions = crossValidator(rated);
  const { value: r, low, high }: Estimate = correlationEstimate(predictions(ratings));
  const random = Random.of('shuffles');
  const byChance = Array.from(
    { length: SHUFFLES },
    () => correlation(predictions(shuffledWithin(groups, ratings, random))) ?? 0,
  );
  const p = (1 + byChance.filter((each) => each >= r).length) / (1 + SHUFFLES);
  const lesson = { pictures: rated.length, r, low, high, p, correlations: correlationsOf(rated) };
  if (p > CHANCE || r <= 0) return lesson;

  const scales = scalesOf(rated);
  const { weights } = ridgeOver(inputsOf(scales, rated))(ratings);
  const terms = scales.map((scale, i) => ({ ...scale, weight: weights[i] }));
  const taste: Taste = { format: TASTE_FORMAT, view: seen.view, side: seen.side, base: 0, terms };
  const base = mean(rated.map(({ scores, rating }) => rating - predictRating(taste, scores)));
  return { taste: { ...taste, base }, ...lesson };
}
