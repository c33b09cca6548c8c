import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { HEXAPOD } from '../creature/bodies.js';
import { growBody } from '../creature/body.js';
import { genomeSchema } from '../creature/genome.js';
import type { Creature } from '../creature/rollout.js';
import { carried, weightSources, wiringOf } from '../creature/wiring.js';
import type { Scores } from '../critic/measure.js';
import { Random } from '../math/random.js';
import { Cma } from '../search/cma.js';
import { improvements } from '../search/soft-archive.js';
import { checkPacked } from '../settings/check.js';
import { bytes, formatVersion, group, packedArray } from '../settings/fields.js';
import type { Grid } from './descriptors.js';
import { bestOfEachCell, findingOf } from './elites.js';
import type { Result } from './evaluation.js';
import { Lineage } from './lineage.js';
import { judgeNovelty } from './novelty.js';
import { courseSchema, frontierOf, headway, nextCourse } from './roaming.js';
import { type EvolutionSettings, gridOf } from './settings.js';

const FORMAT = 3;

/** Proposes creatures and learns from how they did. */
export interface Search {
  ask(): Creature[];
  tell(results: Result[]): void;
  /** How widely it is about to search, if it has such a figure. */
  stepSize?(): number;
  /** Figures of its own for each creature of the last `tell`. They become columns of the results. */
  remarks?(): Scores[];
  /** Everything needed to go on from the last `tell`. */
  save(): Uint8Array;
}

const stateSchema = group({
  format: formatVersion(FORMAT).transform(() => FORMAT),
  generation: z.number(),
  body: genomeSchema,
  cma: bytes,
  /** The ink maps that novelty is judged against. */
  remembered: z.array(packedArray(Float64Array)),
  /** The archive search's threshold for each cell, and the best creature there, to start again from. */
  thresholds: packedArray(Float64Array).optional(),
  elites: z.array(group({ cell: z.number(), objective: z.number(), body: genomeSchema, weights: z.array(z.number()) })),
  /** Where it is roaming to, if it is. */
  course: courseSchema.optional(),
});

type State = z.output<typeof stateSchema>;

/** What CMA-ES is told of each creature. */
type Values = (number | null)[];

function rewarded(values: Values, weight: number, rewards: number[]): Values {
  return values.map((value, i) => (value === null ? null : value + weight * rewards[i]));
}

/** In format 1, the state was CMA-ES's alone, for the hexapod. */
function restore(saved: Uint8Array): State {
  const source = 'The saved search';
  if (checkPacked(z.object({ format: formatVersion(FORMAT) }), saved, source).format > 1) {
    return checkPacked(stateSchema, saved, source);
  }
  return { format: FORMAT, generation: 0, body: HEXAPOD, cma: saved, remembered: [], elites: [] };
}

function begin(settings: EvolutionSettings): State {
  const { body, from, population, stepSize, seed } = settings;
  const earlier = from ? wiringOf(growBody(from.body), from.settings) : [];
  const mean = carried(from?.weights ?? [], weightSources(earlier, wiringOf(growBody(body), settings)));
  const cma = Cma.start(mean, { population, stepSize, seed }).save();
  const heading = Random.of(seed, 'heading').uniform(0, 2 * Math.PI);
  const course = settings.search === 'archive' && settings.roaming > 0 ? { heading, barren: 0 } : undefined;
  return { format: FORMAT, generation: 0, body, cma, remembered: [], elites: [], course };
}

/**
 * The built-in search, from its start or from where it was saved. CMA-ES raises the objective, as in the paper. `novelty`
 * adds a reward to that, and the archive search (CMA-MAE) takes from it the threshold of the painting's cell and roams.
 */
export function weightSearch(settings: EvolutionSettings, saved?: Uint8Array): Search {
  const { population, stepSize, seed } = settings;
  const state = saved ? restore(saved) : begin(settings);
  let lineage = new Lineage(settings, state.body, Cma.restore(state.cma));
  let creatures: Creature[] = [];
  let remarks: Scores[] = [];

  function rewardNovelty(results: Result[], values: Values): Values {
    const random = Random.of(seed, 'novelty', state.generation);
    const { novelties, remembered } = judgeNovelty(
      results.map(({ drawing }) => drawing),
      state.remembered,
      random,
    );
    state.remembered = remembered as State['remembered'];
    remarks = novelties.map((novelty) => ({ novelty }));
    return rewarded(values, settings.novelty, novelties);
  }

  function improveArchive(grid: Grid, results: Result[]): Values {
    const findings = results.map((result) => findingOf(grid, result));
    const found = findings.flatMap((finding, i) => (finding ? { ...finding, ...creatures[i] } : []));
    if (found.length === 0) return results.map(() => null);
    // An empty cell's threshold is 0, as in pyribs, or for a negative objective twice the worst of the first generation.
    const floor = Math.min(0, ...found.map(({ objective }) => 2 * objective));
    state.thresholds ??= new Float64Array(grid.side * grid.side).fill(floor);
    state.elites = bestOfEachCell([...state.elites, ...found]);
    return improvements(state.thresholds, findings, settings.learningRate);
  }

  /** At the given elite, or at any. */
  function restart(elite?: Creature): void {
    const random = Random.of(seed, 'restart', state.generation);
    const { body, weights } = elite ?? random.pick(state.elites);
    lineage = new Lineage(settings, body, Cma.start(weights, { population, stepSize, seed: random.integer(0, 1e9) }));
  }

  function learn(results: Result[], values: Values): void {
    lineage.tell(settings.novelty > 0 ? rewardNovelty(results, values) : values, state.generation);
  }

  function learnFromArchive(grid: Grid, results: Result[]): void {
    const { course, elites: before } = state;
    const gains = improveArchive(grid, results);
    const scores = results.map((result) => result.scores);
    learn(results, course ? rewarded(gains, settings.roaming, headway(grid, course, scores, gains)) : gains);
    if (state.elites.length === 0) return;
    state.course = course && nextCourse(course, state.elites.length > before.length);
    if (state.course && state.course.heading !== course?.heading) restart(frontierOf(grid, state.course, state.elites));
    else if (!gains.some((gain) => Number(gain) > 0)) restart();
  }

  return {
    ask: () => (creatures = lineage.ask(state.generation)),
    tell(results) {
      const objectives = results.map(({ objective }) => objective);
      if (settings.search === 'archive') learnFromArchive(gridOf(settings)!, results);
      else learn(results, objectives);
      state.generation++;
    },
    stepSize: () => lineage.cma.stepSize,
    remarks: () => remarks,
    save: () => encode({ ...state, body: lineage.body, cma: lineage.cma.save() }, { ignoreUndefined: true }),
  };
}
