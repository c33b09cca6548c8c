import * as z from 'zod';
import { listOf } from '../settings/errors.js';
import { balance } from './balance.js';
import { bfl } from './bfl.js';
import { colourEntropy } from './colour-entropy.js';
import { colourfulness } from './colourfulness.js';
import { contrast } from './contrast.js';
import { edgeDensity } from './edge-density.js';
import { entropy } from './entropy.js';
import { fitness } from './fitness.js';
import { fourierSlope } from './fourier-slope.js';
import { frd } from './frd.js';
import { frdBoundary } from './frd-boundary.js';
import { gcf } from './gcf.js';
import type { Measure } from './measure.js';
import { rrz } from './rrz.js';
import { symmetry } from './symmetry.js';
import { toolboxBalance } from './toolbox/balance.js';
import { toolboxColour } from './toolbox/colour.js';
import { toolboxEdges } from './toolbox/edges.js';
import { TOOLBOX } from './toolbox/family.js';
import { toolboxFourier } from './toolbox/fourier.js';
import { toolboxFractal } from './toolbox/fractal.js';
import { toolboxPhog } from './toolbox/phog.js';

/** The Aesthetics Toolbox's measures, which `all` leaves out. */
const TOOLBOX_TABLE = {
  toolbox_colour: toolboxColour,
  toolbox_balance: toolboxBalance,
  toolbox_fourier: toolboxFourier,
  toolbox_fractal: toolboxFractal,
  toolbox_edges: toolboxEdges,
  toolbox_phog: toolboxPhog,
};

const TABLE = {
  fitness,
  bfl,
  rrz,
  frd,
  gcf,
  symmetry,
  contrast,
  entropy,
  colour_entropy: colourEntropy,
  edge_density: edgeDensity,
  fourier_slope: fourierSlope,
  balance,
  colourfulness,
  frd_boundary: frdBoundary,
  ...TOOLBOX_TABLE,
};

/** A built-in measure's name, or a plugin's. */
export type MeasureName = keyof typeof TABLE | (string & {});

/** Every measure, by the name that users give it. */
export const MEASURES: Record<string, Measure> = TABLE;

/** For every score, the measure that gives it. */
export const MEASURE_OF_SCORE: Record<string, MeasureName> = Object.fromEntries(
  Object.keys(TABLE).flatMap((name) => Object.keys(MEASURES[name].scores).map((score) => [score, name])),
);

/** Adds a plugin's measure. A score that it leaves out, or that is no finite number, becomes `null`. */
export function addMeasure(name: string, measure: Measure): void {
  const names = Object.keys(measure.scores);
  for (const score of names) MEASURE_OF_SCORE[score] = name;
  MEASURES[name] = {
    ...measure,
    judge(picture) {
      const { scores, note } = measure.judge(picture);
      const finite = names.map((score) => [score, Number.isFinite(scores[score]) ? scores[score] : null] as const);
      return { scores: Object.fromEntries(finite), note };
    },
  };
}

/** Bowerbird's own measures and those of plugins: all but the Toolbox's. */
function ownMeasures(): MeasureName[] {
  return Object.keys(MEASURES).filter((name) => !Object.hasOwn(TOOLBOX_TABLE, name));
}

/** The scores that `all` gives. */
export function ownScores(): string[] {
  return ownMeasures().flatMap((name) => Object.keys(MEASURES[name].scores));
}

/** A name as it is typed, in the spelling of the table. */
export function tidyName(text: string): string {
  if (Object.hasOwn(MEASURE_OF_SCORE, text)) return text;
  const name = text.trim().toLowerCase().replaceAll('-', '_').replace('color', 'colour');
  if (Object.hasOwn(MEASURE_OF_SCORE, name)) return name;
  return Object.keys(MEASURE_OF_SCORE).find((score) => score.toLowerCase() === name) ?? name;
}

/** The measures that a name stands for, which are none if it is unknown. */
function measuresNamed(name: string): MeasureName[] {
  if (name === 'all') return ownMeasures();
  if (name === TOOLBOX) return Object.keys(TOOLBOX_TABLE);
  if (Object.hasOwn(MEASURE_OF_SCORE, name)) return [MEASURE_OF_SCORE[name]];
  return Object.hasOwn(MEASURES, name) ? [name] : [];
}

/** Names in a list or with commas between them: `all`, `toolbox`, a measure, or a score for the measure that gives it. */
export const measureList: z.ZodType<MeasureName[], string | readonly string[]> = z
  .custom<string | readonly string[]>()
  .transform((input, context) => {
    const names = String(input).split(',').map(tidyName).filter(Boolean);
    const unknown = names.length === 0 ? '' : names.find((name) => measuresNamed(name).length === 0);
    if (unknown === undefined) return [...new Set(names.flatMap(measuresNamed))];
    context.issues.push({
      code: 'custom',
      input: unknown,
      message: listOf(['all', TOOLBOX, ...Object.keys(MEASURES)]),
    });
    return z.NEVER;
  });

/** Measures in groups that take the same pixels: a square of their own `side`, the picture at its `ownSize`, or any size. */
export function bySide(measures: readonly MeasureName[]): { side?: number; ownSize?: boolean; names: MeasureName[] }[] {
  const groups = Map.groupBy(measures, (name) => MEASURES[name].side ?? Boolean(MEASURES[name].ownSize));
  return [...groups.values()].map((names) => {
    const { side, ownSize } = MEASURES[names[0]];
    return { side, ownSize, names };
  });
}
