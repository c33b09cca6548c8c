// The creature paper's claims (its sections 5 and 6), and our own questions about sight.
import { max, mean, median } from 'd3-array';
import type { Habits } from '../creature/track.js';
import type { Samples } from '../evolution/retest.js';
import type { Point } from '../math/line.js';
import { type Estimate, correlation, correlationEstimate, meanEstimate } from '../math/statistics.js';
import type { Summary } from '../report/summary.js';
import { type Finding, type Verdict, allAboveZero, allWithin, opposite } from './findings.js';

/** Fewer seeds than this cannot settle a claim about what evolution tends to do. */
const SEEDS_TO_SETTLE = 3;
const EYES = ['wide', 'narrow'] as const;
const CHAMPIONS = { wide: 401.05, narrow: 251.82 };
const STALLS = { wide: 100, narrow: 50 };
/** "About" and "not much over" allow this share either way. */
const ABOUT = { lead: 1 / 4, coverage: 1 / 9 };
/** A population has stalled if it gains less than this share in 50 generations. */
const STALLED = 0.05;
/** A population's mean fitness is taken over this many generations. */
const WINDOW = 10;
const NEAR_HALF = { least: 0.4, most: 0.6, fewestPaintings: 20 };

type Eye = (typeof EYES)[number];

/** What a run's records and its creatures, simulated again, say. */
export interface Experiment {
  generations: Pick<Summary, 'mean_fitness' | 'mean_coverage'>[];
  /** The highest of any painting. */
  most: { fitness: number; coverage: number };
  diversity: number | null;
  /** Of the best creature of each of the last generations. */
  habits: Habits[];
  /** The champion over the same fresh poses, with its eyes open and closed. */
  open: Samples;
  closed: Samples;
}

/** All that was run with one seed. */
export interface Replicate extends Record<Eye, Experiment> {
  blind: Pick<Experiment, 'generations'>;
  /** The coverage and fitness of the wide run's late creatures, when they are given longer. */
  long: Point[];
}

type Figure = number | null | undefined;

const digits = (value: number): string => String(Number(value.toPrecision(3)));
const intervalText = ({ value, low, high }: Estimate): string => `${digits(value)} (${digits(low)} to ${digits(high)})`;

/** What the seeds' own verdicts come to. */
function together(verdicts: Verdict[]): Verdict {
  if (verdicts.length < SEEDS_TO_SETTLE) return 'unclear';
  if (new Set(verdicts).size === 1) return verdicts[0];
  return verdicts.includes('holds') && verdicts.includes('does not hold') ? 'depends on the seed' : 'unclear';
}

/** Judges a figure in each seed, by its own interval if it has one. It also gives their mean, with its 95% interval over the seeds. */
function overSeeds(
  all: Replicate[],
  claim: string,
  figureOf: (replicate: Replicate) => Figure | Estimate,
  judge: (estimate: Estimate) => Verdict,
): Finding {
  const figures = all
    .map((replicate) => figureOf(replicate) ?? NaN)
    .map((figure) => (typeof figure === 'number' ? { value: figure, low: figure, high: figure } : figure))
    .filter(({ value }) => Number.isFinite(value));
  const seeds = figures.map((each) => (each.low < each.high ? intervalText(each) : digits(each.value))).join(', ');
  const ours =
    figures.length < 2
      ? seeds || 'undefined'
      : `${seeds}; mean ${intervalText(meanEstimate(figures.map(({ value }) => value)))}`;
  return { claim, ours, verdict: together(figures.map(judge)) };
}

const less = ({ value, low, high }: Estimate, bound: number): Estimate => ({
  value: value - bound,
  low: low - bound,
  high: high - bound,
});
const isAbove = (bound: number) => (estimate: Estimate) => allAboveZero([less(estimate, bound)]);
const isBelow = (bound: number) => (estimate: Estimate) => opposite(isAbove(bound)(estimate));

function difference(first: Figure, second: Figure): Figure {
  return (first ?? NaN) - (second ?? NaN);
}

/** The mean fitness of the generations just before this one, if the run got so far. */
function fitnessBy({ generations }: Pick<Experiment, 'generations'>, end: number, span: number = WINDOW): Figure {
  return end > generations.length
    ? undefined
    : mean(generations.slice(Math.max(0, end - span), end), (each) => each.mean_fitness);
}

function lead({ wide, narrow }: Replicate): Figure {
  const end = Math.min(wide.generations.length, narrow.generations.length);
  return end < STALLS.wide
    ? undefined
    : difference(fitnessBy(wide, end, end - STALLS.wide + WINDOW), fitnessBy(narrow, end, end - STALLS.wide + WINDOW));
}

function coveragePredicts({ generations }: Experiment): Figure {
  return correlation(
    generations.map(({ mean_coverage, mean_fitness }): Point => [Number(mean_coverage), Number(mean_fitness)]),
  );
}

/** Each painting is by a creature of its own, so those of all seeds are pooled. */
function nearHalf(all: Replicate[]): Finding {
  const claim = 'Near 50% coverage, fitness no longer rises with it (r under 0.2, for paintings of 40 to 60%)';
  const near = all
    .flatMap(({ long }) => long)
    .filter(([coverage]) => coverage >= NEAR_HALF.least && coverage <= NEAR_HALF.most);
  if (near.length < NEAR_HALF.fewestPaintings) return { claim, ours: `${near.length} paintings`, verdict: 'unclear' };
  const estimate = correlationEstimate(near);
  return { claim, ours: `${intervalText(estimate)}; ${near.length} paintings`, verdict: isBelow(0.2)(estimate) };
}

export function paperFindings(all: Replicate[]): Finding[] {
  const habit = ({ habits }: Experiment, name: keyof Habits): Figure => median(habits, (each) => each[name]);
  const narrowLess = (figureOf: (experiment: Experiment) => Figure) => (each: Replicate) =>
    difference(figureOf(each.narrow), figureOf(each.wide));
  return [
    ...EYES.map((eye) =>
      overSeeds(
        all,
        `The ${eye} run's best painting reaches ${CHAMPIONS[eye]}`,
        (each) => each[eye].most.fitness,
        isAbove(CHAMPIONS[eye]),
      ),
    ),
    overSeeds(all, "Wide's mean fitness is ahead of narrow's, from generation 90 on", lead, isAbove(0)),
    overSeeds(all, 'It is ahead by about 150 (within a quarter of that)', lead, (estimate) =>
      allWithin([less(estimate, 150)], 150 * ABOUT.lead),
    ),
    ...EYES.map((eye) =>
      overSeeds(
        all,
        `The ${eye} population stalls by generation ${STALLS[eye]} (its mean gains under 5% in the next 50; in percent)`,
        (each) =>
          100 * (Number(fitnessBy(each[eye], STALLS[eye] + 50)) / Number(fitnessBy(each[eye], STALLS[eye])) - 1),
        isBelow(100 * STALLED),
      ),
    ),
    overSeeds(
      all,
      "Coverage predicts fitness worse for narrow (its r of generation means, less wide's)",
      narrowLess(coveragePredicts),
      isBelow(0),
    ),
    overSeeds(
      all,
      'Wide goes in circles (over half of its turning is one way)',
      ({ wide }) => habit(wide, 'circling'),
      isAbove(0.5),
    ),
    overSeeds(
      all,
      "Narrow's paintings are more diverse (less wide's)",
      narrowLess(({ diversity }) => diversity),
      isAbove(0),
    ),
    overSeeds(
      all,
      "Narrow turns more at the canvas's edge (its edge turning, less wide's)",
      narrowLess((each) => habit(each, 'edgeTurning')),
      isAbove(0),
    ),
    coverageLimit(all),
    nearHalf(all),
  ];
}

/** One painting is enough to show that it can be done. */
function coverageLimit(all: Replicate[]): Finding {
  const most = all.map((each) => Number(max(EYES, (eye) => each[eye].most.coverage)));
  return {
    claim: 'In 240 s a creature cannot cover much over 36% (40% at most)',
    ours: most.map((coverage) => `${(100 * coverage).toFixed(1)}%`).join(', '),
    verdict:
      Math.max(...most) > 0.36 * (1 + ABOUT.coverage)
        ? 'does not hold'
        : all.length < SEEDS_TO_SETTLE
          ? 'unclear'
          : 'holds',
  };
}

const fitnessOf = (samples: Samples): number[] => samples.map(({ fitness }) => Number(fitness));

/** In percent of its usual fitness, pose by pose. */
function lossWithoutSight({ open, closed }: Experiment): Estimate {
  const [seeing, blinded] = [fitnessOf(open), fitnessOf(closed)];
  return meanEstimate(seeing.map((fitness, pose) => (100 * (fitness - blinded[pose])) / Number(mean(seeing))));
}

/** These are not the paper's claims. */
export function ownFindings(all: Replicate[]): Finding[] {
  return EYES.flatMap((eye) => [
    overSeeds(
      all,
      `The ${eye} champion's usual fitness reaches the paper's best, ${CHAMPIONS[eye]}`,
      (each) => meanEstimate(fitnessOf(each[eye].open)),
      isAbove(CHAMPIONS[eye]),
    ),
    overSeeds(
      all,
      `The ${eye} champion needs its eyes (with them closed it loses over 10%; in percent)`,
      (each) => lossWithoutSight(each[eye]),
      isAbove(10),
    ),
    overSeeds(
      all,
      `Having ${eye} sight helps learning (mean fitness, less the blind run's, as that ends)`,
      (each) =>
        difference(
          fitnessBy(each[eye], each.blind.generations.length),
          fitnessBy(each.blind, each.blind.generations.length),
        ),
      isAbove(0),
    ),
  ]);
}
