import * as z from 'zod';
import { combine, measure } from '../critic/critic.js';
import { TASTE_SCORE } from '../critic/goal.js';
import type { Scores } from '../critic/measure.js';
import { MEASURES, type MeasureName, bySide, measureList } from '../critic/measures.js';
import type { Ink } from '../critic/picture.js';
import { type Taste, rateImage, scoresForTaste, tasteSchema } from '../critic/taste.js';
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
  taste: tasteSchema.optional().describe('a file from the command taste, which adds the score taste'),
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

type Asked = Pick<MeasureSettings, 'measures' | 'taste'>;

export function scoreColumns({ measures, taste }: Asked): string[] {
  return [...measures.flatMap((name) => Object.keys(MEASURES[name].scores)), ...(taste ? [TASTE_SCORE] : [])];
}

export function columnsFor(asked: Asked): string[] {
  return ['file', ...SIZE_COLUMNS, 'ink', ...scoreColumns(asked), 'note', 'error'];
}

/** Measures a picture, recipe or run, and with `explainIn` saves what the critic saw in that folder. A failure becomes the row's `error`. */
export async function measureFile(file: string, settings: MeasureSettings, explainIn?: string): Promise<Row> {
  try {
    const subject = await openSubject(file, settings);
    const [{ ink }, { taste }] = [subject, settings];
    const views = bySide(settings.measures).map(({ side, ownSize, names }) => ({
      side,
      ownSize,
      names,
      pixels: subject.pixelsAt(side ? { width: side, height: side } : ownSize ? subject : subject.measuredSize),
    }));
    const { scores, note } = combine([
      ...views.map(({ pixels, names }) => measure(pixels, names, ink)),
      { scores: taste ? { [TASTE_SCORE]: rateImage(taste, subject.imageFor(taste)) } : {}, note: subject.note },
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
      ...Object.fromEntries(scoreColumns(settings).map((score) => [score, scores[score]])),
      ...(note && { note }),
    };
  } catch (error) {
    return { file, error: (error as Error).message };
  }
}

/** The scores of a picture, recipe or run that a taste is learnt from. */
export async function scoresOfFile(
  file: string,
  measures: readonly MeasureName[],
  seen: Pick<Taste, 'view' | 'side'>,
): Promise<Scores> {
  const subject = await openSubject(file, measureSettings.parse({}));
  return scoresForTaste(subject.imageFor(seen), measures, seen.side);
}
