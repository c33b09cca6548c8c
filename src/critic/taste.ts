// A taste is data: a weighted sum of scores that predicts somebody's ratings.
import * as z from 'zod';
import type { Drawing } from '../drawing/drawing.js';
import { withLongerSide } from '../drawing/page.js';
import { log, sum } from '../math/functions.js';
import { rasterise } from '../media/easel.js';
import type { Style } from '../media/style.js';
import { check } from '../settings/check.js';
import { formatVersion, group, oneOf, wholeNumber } from '../settings/fields.js';
import { combine, measure } from './critic.js';
import { isTasteGoal, readGoal } from './goal.js';
import { findInk } from './ink.js';
import type { Scores } from './measure.js';
import { MEASURE_OF_SCORE, type MeasureName, bySide } from './measures.js';
import { type Image, resizeByArea } from './resize.js';

export const TASTE_FORMAT = 1;
export const LARGEST_TASTE_SIDE = 512;

const termSchema = group({
  score: z.string().refine((name) => Object.hasOwn(MEASURE_OF_SCORE, name), {
    error: "a score; add --plugin if it is a plugin's",
  }),
  centre: z.number(),
  spread: z.number().positive({ error: 'above 0' }),
  weight: z.number(),
});

export type TasteTerm = z.output<typeof termSchema>;

export const tasteView = oneOf(['styled', 'flat']);

export const tasteSchema = group({
  format: formatVersion(TASTE_FORMAT),
  /** Whether it sees a drawing in its medium and inks, or as flat marks. */
  view: tasteView,
  /** It sees every picture with a longer side of this many pixels. */
  side: wholeNumber(1, LARGEST_TASTE_SIDE),
  base: z.number(),
  terms: z.array(termSchema).min(1, { error: 'a list of one or more' }),
});

export type Taste = z.output<typeof tasteSchema>;

/** Validates parsed JSON. `source` names it in errors. */
export function checkTaste(value: unknown, source: string = 'The taste'): Taste {
  return check(tasteSchema, value, source);
}

/**
 * A score's distance from the usual, in spreads, through asinh. That is linear nearby and logarithmic far out, so one
 * extreme score sways neither the fit nor a search. A score that is undefined counts as usual.
 */
export function standardised({ centre, spread }: Omit<TasteTerm, 'weight'>, value?: number | null): number {
  const distance = ((value ?? centre) - centre) / spread;
  return Math.sign(distance) * log(Math.abs(distance) + Math.sqrt(distance * distance + 1));
}

/** The rating that a taste predicts from the scores of `scoresForTaste`. */
export function predictRating({ base, terms }: Taste, scores: Scores): number {
  return base + sum(terms.map((term) => term.weight * standardised(term, scores[term.score])));
}

function measuresOfTaste({ terms }: Taste): MeasureName[] {
  return [...new Set(terms.map(({ score }) => MEASURE_OF_SCORE[score]))];
}

/** An image's scores as every taste takes them, in learning and in judging: at one size, since most depend on it. */
export function scoresForTaste(image: Image, measures: readonly MeasureName[], side: number): Scores {
  const ink = findInk(image);
  const judgements = bySide(measures).map(({ side: own, names }) => {
    const size = own ? { width: own, height: own } : withLongerSide(image, side);
    return measure(resizeByArea(image, size, ink === 'dark' ? 255 : 0), names, ink);
  });
  return combine(judgements).scores;
}

/** A drawing as a taste sees it. */
export function imageForTaste({ view, side }: Pick<Taste, 'view' | 'side'>, drawing: Drawing, style?: Style): Image {
  return { ...rasterise(drawing, side, view === 'styled' ? style : {}), channels: 4 };
}

/** The rating that a taste predicts for an image of any size. */
export function rateImage(taste: Taste, image: Image): number {
  return predictRating(taste, scoresForTaste(image, measuresOfTaste(taste), taste.side));
}

/** The rating that a taste predicts for a drawing in a style. */
export function rateDrawing(taste: Taste, drawing: Drawing, style?: Style): number {
  return rateImage(taste, imageForTaste(taste, drawing, style));
}

/** The scores that it takes to work out a goal. */
export function scoresOfGoal(words: string = '', taste?: Taste): string[] {
  return isTasteGoal(words) ? (taste?.terms ?? []).map(({ score }) => score) : [readGoal(words)?.score ?? ''];
}
