// Algorithm 2, and the lookahead that betters it.
import { measureDrawing } from '../critic/critic.js';
import { meritOf as meritFor, readGoal } from '../critic/goal.js';
import { inkOn } from '../critic/ink.js';
import type { Scores } from '../critic/measure.js';
import { MEASURE_OF_SCORE } from '../critic/measures.js';
import { toHex } from '../drawing/colour.js';
import type { Drawing } from '../drawing/drawing.js';
import { withLongerSide } from '../drawing/page.js';
import { mean } from '../math/functions.js';
import { Random } from '../math/random.js';
import { type Choice, choiceOf, digColony } from './choices.js';
import { Colony, PAPER_SIDE } from './colony.js';
import { paletteOf } from './colouring.js';
import type { CrabSettings } from './settings.js';
import { TEMPLATE_NAMES } from './templates.js';

/** Colonies that each entry of the look-up table is measured on. */
const SAMPLES = 12;

type Change = Partial<CrabSettings>;

/** What a guide may change: the template, or one of the paper's design parameters, to either side of the piece's own. */
function changesFor({ template, trenches, pelletDistance, noise }: CrabSettings): Change[] {
  return [
    ...TEMPLATE_NAMES.filter((name) => name !== template).map((name) => ({ template: name })),
    ...[0.4, 2].map((factor) => ({ trenches: Math.ceil(trenches * factor) })),
    ...[0.5, 2].map((factor) => ({ pelletDistance: pelletDistance * factor })),
    ...[3 / 8, 8 / 3].map((factor) => ({ noise: noise * factor })),
  ];
}

/** The scores of a colony's drawing, at 512 px. On dark sand, the ink is the light side. */
export function measureColony(drawing: Drawing, measures: readonly string[]): Scores {
  return measureDrawing(drawing, measures, withLongerSide(drawing.bounds, PAPER_SIDE), inkOn(drawing.background))
    .scores;
}

/** How a guide measures a colony's drawing. */
export type ColonyMeasurer = (drawing: Drawing, measure: string) => Scores;

export interface Guiding {
  measurer?: ColonyMeasurer;
  /** Whether a look ahead sees only the next burrow. */
  isShortSighted?: boolean;
}

const measureOne: ColonyMeasurer = (drawing, measure) => measureColony(drawing, [measure]);

/** How well a colony meets the goal so far. Higher is better. */
type MeritOf = (colony: Colony) => number | null;

interface LookUpTable {
  /** The mean merit of unguided colonies after each burrow. */
  expectations: number[];
  /** The changes that raise the mean merit of a finished colony. */
  raising: Change[];
}

/** Measures the table on seeded samples of Algorithm 1, under the piece's own settings. */
function measureTable(settings: CrabSettings, meritOf: MeritOf): LookUpTable {
  const samples = (change: Change = {}): Colony[] =>
    Array.from({ length: SAMPLES }, (_, sample) => new Colony({ ...settings, ...change, seed: -1 - sample }));
  const meanMerit = (colonies: Colony[]): number => mean(colonies.flatMap((colony) => meritOf(colony) ?? []));
  const plain = samples();
  const expectations = Array.from({ length: settings.burrows }, () => {
    for (const colony of plain) colony.dig();
    return meanMerit(plain);
  });
  const raises = (change: Change): boolean =>
    meanMerit(samples(change).map((colony) => colony.complete())) > expectations[settings.burrows - 1];
  return { expectations, raising: changesFor(settings).filter(raises) };
}

/** The last table. It does not depend on the seed, so a series of pieces measures it once. */
let remembered: { key: string; measurer: ColonyMeasurer; table: LookUpTable } | undefined;

function tableFor(piece: CrabSettings, meritOf: MeritOf, measurer: ColonyMeasurer): LookUpTable {
  const settings = { ...piece, palette: paletteOf(piece).map(toHex), seed: 0 };
  const key = JSON.stringify(settings);
  if (remembered?.key !== key || remembered.measurer !== measurer) {
    remembered = { key, measurer, table: measureTable(settings, meritOf) };
  }
  return remembered.table;
}

/** Algorithm 2: whenever the picture falls below what is expected, change to something known to raise the measure. */
function* followTable(
  settings: CrabSettings,
  meritOf: MeritOf,
  random: Random,
  { expectations, raising }: LookUpTable,
): Generator<Choice> {
  const colony = new Colony(settings);
  let habits = settings.template === 'mixed' ? { ...settings, template: random.pick(TEMPLATE_NAMES) } : settings;
  for (const expected of expectations) {
    colony.dig(habits);
    yield choiceOf(habits);
    if (raising.length > 0 && (meritOf(colony) ?? -Infinity) < expected) {
      habits = { ...habits, ...random.pick(raising) };
    }
  }
}

/**
 * For each burrow, tries the present habits and some changes to them, and keeps the burrow and habits that measure best. A try is
 * judged by the whole colony that its habits would go on to dig, and the next builds on the best so far. Neither holds if the
 * guide `isShortSighted`.
 */
function* lookAhead(
  settings: CrabSettings,
  meritOf: MeritOf,
  random: Random,
  isShortSighted?: boolean,
): Generator<Choice> {
  const colony = new Colony(settings);
  function meritWith(tried: CrabSettings, attempt: number): number {
    let dug = 0;
    do colony.dig(tried, dug++ === 0 ? attempt : 0);
    while (!isShortSighted && !colony.isComplete);
    const merit = meritOf(colony) ?? -Infinity;
    while (dug-- > 0) colony.undo();
    return merit;
  }
  for (let habits = settings; !colony.isComplete;) {
    const changes = [{}, ...random.shuffled(changesFor(settings))];
    let best = { habits, attempt: 0, merit: meritWith(habits, 0) };
    for (let attempt = 1; attempt < settings.lookahead; attempt++) {
      const tried = { ...(isShortSighted ? habits : best.habits), ...changes[attempt % changes.length] };
      const merit = meritWith(tried, attempt);
      if (merit > best.merit) best = { habits: tried, attempt, merit };
    }
    habits = best.habits;
    colony.dig(habits, best.attempt);
    yield choiceOf(habits, best.attempt);
  }
}

/** What the guide that the settings name chooses for each burrow, if they name one. */
export function guideColony(
  settings: CrabSettings,
  { measurer = measureOne, isShortSighted }: Guiding = {},
): Choice[] | undefined {
  const goal = readGoal(settings.guide ?? '');
  if (!goal) return undefined;
  const meritOf: MeritOf = (colony) => meritFor(goal, measurer(colony.drawing(), MEASURE_OF_SCORE[goal.score]));
  const random = Random.of(settings.seed, 'guide');
  return Array.from(
    settings.lookahead > 1
      ? lookAhead(settings, meritOf, random, isShortSighted)
      : followTable(settings, meritOf, random, tableFor(settings, meritOf, measurer)),
  );
}

/** The drawing of a colony, guided afresh if its settings name a guide. `onBurrow` sees it after each burrow. */
export function drawColony(settings: CrabSettings, onBurrow?: (colony: Colony) => void): Drawing {
  return digColony(settings, guideColony(settings), onBurrow);
}
