// Algorithm 2, and the lookahead that betters it.
import { measureDrawing } from '../critic/critic.js';
import { type Goal, readGoal } from '../critic/goal.js';
import type { Scores } from '../critic/measure.js';
import { isDark, toHex } from '../drawing/colour.js';
import type { Drawing } from '../drawing/drawing.js';
import { withLongerSide } from '../drawing/page.js';
import { mean } from '../math/functions.js';
import { Random } from '../math/random.js';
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
  const ink = isDark(drawing.background) ? 'light' : 'dark';
  return measureDrawing(drawing, measures, withLongerSide(drawing.bounds, PAPER_SIDE), ink).scores;
}

function meritOf(colony: Colony, goal: Goal): number | null {
  return goal.merit(measureColony(colony.drawing(), [goal.measure]));
}

/** Digs a colony, and pauses after each burrow. */
type Digging = Generator<void>;

function* unguided(colony: Colony): Digging {
  while (!colony.isComplete) yield colony.dig();
}

interface LookUpTable {
  /** The mean merit of unguided colonies after each burrow. */
  expectations: number[];
  /** The changes that raise the mean merit of a finished colony. */
  raising: Change[];
}

/** Measures the table on seeded samples of Algorithm 1, under the piece's own settings. */
function measureTable(settings: CrabSettings, goal: Goal): LookUpTable {
  const samples = (change: Change = {}): Colony[] =>
    Array.from({ length: SAMPLES }, (_, sample) => new Colony({ ...settings, ...change, seed: -1 - sample }));
  const meanMerit = (colonies: Colony[]): number => mean(colonies.flatMap((colony) => meritOf(colony, goal) ?? []));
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
let remembered: { key: string; table: LookUpTable } | undefined;

function tableFor(piece: CrabSettings, goal: Goal): LookUpTable {
  const settings = { ...piece, palette: paletteOf(piece).map(toHex), seed: 0 };
  const key = JSON.stringify(settings);
  if (remembered?.key !== key) remembered = { key, table: measureTable(settings, goal) };
  return remembered.table;
}

/** Algorithm 2: whenever the picture falls below what is expected, change to something known to raise the measure. */
function* followTable(colony: Colony, settings: CrabSettings, goal: Goal, random: Random): Digging {
  const { expectations, raising } = tableFor(settings, goal);
  let habits = settings.template === 'mixed' ? { ...settings, template: random.pick(TEMPLATE_NAMES) } : settings;
  for (const expected of expectations) {
    yield colony.dig(habits);
    if (raising.length > 0 && (meritOf(colony, goal) ?? -Infinity) < expected) {
      habits = { ...habits, ...random.pick(raising) };
    }
  }
}

/** For each burrow, tries the present habits and some changes to them, and keeps the burrow and habits that measure best. */
function* lookAhead(colony: Colony, settings: CrabSettings, goal: Goal, random: Random): Digging {
  for (let habits = settings; !colony.isComplete;) {
    const changes = [{}, ...random.shuffled(changesFor(settings))];
    const tries = Array.from({ length: settings.lookahead }, (_, attempt) => ({
      ...habits,
      ...changes[attempt % changes.length],
    }));
    const merits = tries.map((tried, attempt) => {
      colony.dig(tried, attempt);
      const merit = meritOf(colony, goal) ?? -Infinity;
      colony.undo();
      return merit;
    });
    const best = merits.indexOf(Math.max(...merits));
    habits = tries[best];
    yield colony.dig(habits, best);
  }
}

/** The drawing of a colony, guided if its settings name a guide. `onBurrow` sees it after each burrow. */
export function drawColony(settings: CrabSettings, onBurrow?: (colony: Colony) => void): Drawing {
  const colony = new Colony(settings);
  const goal = readGoal(settings.guide ?? '');
  const guide = settings.lookahead > 1 ? lookAhead : followTable;
  const digging = goal ? guide(colony, settings, goal, Random.of(settings.seed, 'guide')) : unguided(colony);
  while (!digging.next().done) onBurrow?.(colony);
  return colony.drawing();
}
