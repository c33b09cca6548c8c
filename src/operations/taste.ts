// Learns a taste from rated files, on all cores.
import { median } from 'd3-array';
import pMap from 'p-map';
import type * as z from 'zod';
import { type Lesson, learnTaste, requireRatedCount } from '../critic/learning.js';
import { measureList } from '../critic/measures.js';
import { LARGEST_TASTE_SIDE, tasteView } from '../critic/taste.js';
import { byName } from '../settings/file-names.js';
import { sharp } from '../files/sharp.js';
import { check } from '../settings/check.js';
import { group } from '../settings/fields.js';
import { Pool } from '../workers/pool.js';
import type { RatedFile } from './rated-files.js';

export const tasteSettings = group({
  measures: measureList.prefault('all,toolbox').describe('the measures to learn from; fewer make a quicker taste'),
  view: tasteView
    .default('styled')
    .describe('whether it sees recipes and runs in their medium and inks, as people do, or as flat marks'),
});

export interface TasteOptions extends z.input<typeof tasteSettings> {
  workers?: number;
  onPicture?: () => void;
}

/** The longer side of the middling picture, so that few have to be enlarged. A drawing has any size. */
async function usualSide(rated: readonly RatedFile[]): Promise<number> {
  async function sideOf({ file }: RatedFile): Promise<number> {
    const size = await sharp(file)
      .metadata()
      .catch(() => undefined);
    return size ? Math.min(Math.max(size.width, size.height), LARGEST_TASTE_SIDE) : LARGEST_TASTE_SIDE;
  }
  return Math.round(Number(median(await pMap(rated, sideOf, { concurrency: 4 }))));
}

/** Measures pictures, recipes and runs, and learns what predicts their ratings. Their order makes no difference. */
export async function learnFromFiles(
  rated: readonly RatedFile[],
  { workers, onPicture, ...given }: TasteOptions = {},
): Promise<Lesson> {
  const { measures, view } = check(tasteSettings, given, 'The options');
  requireRatedCount(rated.length);
  const seen = { view, side: await usualSide(rated) };
  await using pool = new Pool(workers, 2);
  const measured = await pMap(
    rated.toSorted((a, b) => byName(a.file, b.file)),
    async ({ file, rating }) => {
      const scores = await pool.run('measureForTaste', [file, measures, seen]);
      onPicture?.();
      return { scores, rating };
    },
    { concurrency: 4 * pool.size },
  );
  return learnTaste(measured, seen);
}
