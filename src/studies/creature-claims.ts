// The creature paper's claims (its sections 5 and 6), and whether sight matters.
import { max, mean, median } from 'd3-array';
import type { Habits } from '../creature/track.js';
import type { Point } from '../math/line.js';
import { correlation } from '../math/statistics.js';
import { coverageAgainstFitness } from '../report/curves.js';
import type { History } from '../report/history.js';
import type { Finding } from './findings.js';

/** Fewer seeds than this cannot settle a claim about what evolution tends to do. */
const SEEDS_TO_SETTLE = 3;
const CHAMPIONS = { wide: 401.05, narrow: 251.82 };
/** The coverages that count as near a half. */
const NEAR_HALF = [0.4, 0.6];

/** A full experiment, and what its creatures did when simulated again. */
export interface Experiment extends History {
  /** Of the best creature of each of the last generations. */
  habits: Habits[];
  /** The champion's fitness with its eyes closed. */
  blindfolded: number;
}

/** All that was run with one seed. */
export interface Replicate {
  wide: Experiment;
  narrow: Experiment;
  blind: History;
  long: History;
}

type Figures = Record<string, number | null | undefined>;

/** A claim is judged for each seed. It is settled if there are enough seeds and all agree. */
function judge<T extends Figures>(
  replicates: Replicate[],
  claim: string,
  figuresOf: (replicate: Replicate) => T,
  holds: (figures: Record<keyof T, number>) => boolean,
  needed: number = SEEDS_TO_SETTLE,
): Finding {
  const all = replicates.map(figuresOf);
  const complete = all.filter((figures): figures is T & Record<keyof T, number> =>
    Object.values(figures).every(Number.isFinite),
  );
  const agreeing = complete.filter(holds).length;
  const medians = Object.keys(all[0]).map(
    (name) => `${name} ${median(all, (figures) => figures[name])?.toPrecision(4) ?? 'undefined'}`,
  );
  const isSettled = complete.length >= needed && (agreeing === 0 || agreeing === complete.length);
  return {
    claim,
    ours: `${medians.join(', ')}; true for ${agreeing} of ${complete.length} seeds`,
    verdict: !isSettled ? 'unclear' : agreeing > 0 ? 'holds' : 'does not hold',
  };
}

/** The mean fitness between two generations of the paper's 350, scaled to the run's length. */
function meanFitness({ generations }: History, from: number, to: number): number | undefined {
  const [first, last] = [Math.floor((from * generations.length) / 350), Math.ceil((to * generations.length) / 350)];
  return mean(generations.slice(first, last), (summary) => summary.mean_fitness);
}

function coverageNearHalf({ rows }: History): number | null {
  const points = rows.map(({ coverage, fitness }): Point => [Number(coverage), Number(fitness)]);
  const near = points.filter(([coverage]) => coverage >= NEAR_HALF[0] && coverage <= NEAR_HALF[1]);
  return near.length < 20 ? null : correlation(near);
}

export function creatureFindings(all: Replicate[]): Finding[] {
  const both =
    (figureOf: (experiment: Experiment) => Figures[string]) =>
    ({ wide, narrow }: Replicate) => ({ wide: figureOf(wide), narrow: figureOf(narrow) });
  const habit = (name: keyof Habits): ReturnType<typeof both> =>
    both(({ habits }) => median(habits, (each) => each[name]));
  const eyes = ['wide', 'narrow'] as const;
  return [
    ...eyes.map((eye) =>
      judge(
        all,
        `The ${eye} champion reaches ${CHAMPIONS[eye]}`,
        (each) => ({ best: each[eye].champion.fitness }),
        ({ best }) => best >= CHAMPIONS[eye],
        1,
      ),
    ),
    judge(
      all,
      "Wide's mean fitness is well ahead of narrow's, by about 150 (at least 75, after generation 100)",
      both((each) => meanFitness(each, 100, 350)),
      ({ wide, narrow }) => wide - narrow >= 75,
    ),
    ...eyes.map((eye) => {
      const stall = eye === 'wide' ? 100 : 50;
      const figuresOf = (each: Replicate): Record<'then' | 'last', number | undefined> => ({
        then: meanFitness(each[eye], stall - 10, stall + 10),
        last: meanFitness(each[eye], 330, 350),
      });
      return judge(
        all,
        `The ${eye} population stalls by generation ${stall} (its mean gains under 10% after)`,
        figuresOf,
        ({ then, last }) => last < 1.1 * then,
      );
    }),
    judge(
      all,
      "Coverage predicts fitness better for wide than for narrow (Pearson's r of generation means)",
      both((each) => correlation(coverageAgainstFitness([each]))),
      ({ wide, narrow }) => wide > narrow,
    ),
    judge(
      all,
      'Wide goes in circles (over half of its turning is one way)',
      (each) => ({ ...habit('circling')(each), 'laps of wide': habit('laps')(each).wide }),
      ({ wide }) => wide > 0.5,
    ),
    judge(
      all,
      "Narrow's paintings are more diverse",
      both(({ diversity }) => diversity),
      ({ wide, narrow }) => narrow > wide,
    ),
    judge(
      all,
      "Narrow turns more at the canvas's edge (its turning there over that in the middle)",
      habit('edgeTurning'),
      ({ wide, narrow }) => narrow > wide,
    ),
    judge(
      all,
      'In 240 s a creature cannot cover much over 36% (under 45%)',
      both(({ rows }) => max(rows, (row) => row.coverage)),
      ({ wide, narrow }) => Math.max(wide, narrow) < 0.45,
    ),
    judge(
      all,
      'Near 50% coverage, it no longer predicts fitness (r under 0.2, for long rollouts of 40 to 60%)',
      ({ long }) => ({ r: coverageNearHalf(long) }),
      ({ r }) => r < 0.2,
    ),
    ...eyes.map((eye) =>
      judge(
        all,
        `The ${eye} champion needs its eyes (with them closed it scores under its last generation's mean)`,
        (each) => ({
          open: each[eye].champion.fitness,
          closed: each[eye].blindfolded,
          mean: each[eye].generations.at(-1)?.mean_fitness,
        }),
        ({ closed, mean }) => closed < mean,
      ),
    ),
    judge(
      all,
      "Sight helps learning (mean fitness in the blind run's last generation)",
      ({ wide, narrow, blind }) => {
        const at = ({ generations }: History): number | undefined =>
          generations[blind.generations.length - 1]?.mean_fitness ?? undefined;
        return { wide: at(wide), narrow: at(narrow), none: at(blind) };
      },
      ({ wide, narrow, none }) => Math.max(wide, narrow) > none,
    ),
  ];
}
