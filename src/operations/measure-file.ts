import * as z from 'zod';
import { combine, measure } from '../critic/critic.js';
import { MEASURES, type MeasureName, bySide, measureList } from '../critic/measures.js';
import type { Ink } from '../critic/picture.js';
import { LONGEST_SIDE } from '../drawing/raster.js';
import { group, number, oneOf, wholeNumber } from '../settings/fields.js';
import { MOST_PIXELS } from '../files/images.js';
import { openSubject } from './subjects.js';

const resizeError = `a whole number from 1 to ${LONGEST_SIDE}, or none`;

export const measureSettings = group({
  measures: measureList
    .prefault('fitness,bfl,rrz,frd')
    .describe('names with commas between them, all for our own, or toolbox'),
  resize: z
    .union([z.literal('none'), z.coerce.number<number | string>().pipe(wholeNumber(1, LONGEST_SIDE))], {
      error: resizeError,
    })
    .default(512)
    .describe(
      'shrink pictures to fit a square of this side, or none; fitness always takes 256 x 256, and a recipe, a run or the toolbox its own size',
    ),
  ink: oneOf(['auto', 'dark', 'light'])
    .default('auto')
    .describe(
      'whether the marks are darker or lighter than the canvas; auto tells by a plain ground, and else takes dark',
    ),
  maxPixels: number(1, 1e10).default(MOST_PIXELS).describe('refuse pictures of more pixels than this'),
});

export type MeasureSettings = z.output<typeof measureSettings> & {
  /** The file of a vision model that a recipe may need. */
  visionModel?: string;
};

/** One flat record for a file: its sizes and scores, or else an error. */
export interface Row {
  file: string;
  /** The side that was taken for ink. */
  ink?: Ink;
  note?: string;
  error?: string;
  [column: string]: string | number | null | undefined;
}

const SIZE_COLUMNS = ['width', 'height', 'measured_width', 'measured_height'];

export function scoreColumns(measures: readonly MeasureName[]): string[] {
  return measures.flatMap((name) => Object.keys(MEASURES[name].scores));
}

export function columnsFor(measures: readonly MeasureName[]): string[] {
  return ['file', ...SIZE_COLUMNS, 'ink', ...scoreColumns(measures), 'note', 'error'];
}

/** Measures a picture, recipe or run, and with `explainIn` saves what the critic saw in that folder. A failure becomes the row's `error`. */
export async function measureFile(file: string, settings: MeasureSettings, explainIn?: string): Promise<Row> {
  try {
    const subject = await openSubject(file, settings);
    const { ink } = subject;
    const views = bySide(settings.measures).map(({ side, ownSize, names }) => ({
      side,
      ownSize,
      names,
      pixels: subject.pixelsAt(side ? { width: side, height: side } : ownSize ? subject : subject.measuredSize),
    }));
    const { scores, note } = combine([
      ...views.map(({ pixels, names }) => measure(pixels, names, ink)),
      { scores: {}, note: subject.note },
    ]);
    if (explainIn) {
      for (const view of views) {
        await (await import('./explanation.js')).writeExplanation(explainIn, view.pixels, view.names, ink);
      }
    }
    const { pixels } =
      views.find(({ side, ownSize }) => !side && !ownSize) ?? views.find(({ side }) => !side) ?? views[0];
    return {
      file,
      width: subject.width,
      height: subject.height,
      measured_width: pixels.width,
      measured_height: pixels.height,
      ink,
      ...Object.fromEntries(scoreColumns(settings.measures).map((score) => [score, scores[score]])),
      ...(note && { note }),
    };
  } catch (error) {
    return { file, error: (error as Error).message };
  }
}
