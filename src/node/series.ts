import { join } from 'node:path';
import { fromHex } from '../drawing/colour.js';
import type { CrabRecipe } from '../recipe/recipe.js';
import { InputError } from '../settings/errors.js';
import { LARGEST_SEED } from '../settings/fields.js';
import { type ExportOptions, checkExport, checkExportFolder } from './exports/export.js';
import { thumbnailSide, writeSheet } from './exports/sheet.js';
import { refuseToOverwrite } from './files.js';
import { Pool } from './pool.js';

/** The files of a series: a PNG for each seed, and last the contact sheet. It refuses a series that cannot be written. */
export function planSeries(
  { settings: { seed } }: CrabRecipe,
  count: number,
  folder: string,
  options: ExportOptions,
): string[] {
  if (seed + count - 1 > LARGEST_SEED) {
    throw new InputError(`${count} seeds from ${seed} would pass the largest, ${LARGEST_SEED}.`);
  }
  checkExportFolder(folder, 'with --count');
  const pictures = Array.from({ length: count }, (_, i) => join(folder, `${seed + i}.png`));
  for (const path of pictures) checkExport(path, options);
  refuseToOverwrite(join(folder, 'sheet.png'), options.force);
  return [...pictures, join(folder, 'sheet.png')];
}

/** Writes the files of `planSeries`, on all cores. */
export async function writeSeries(
  recipe: CrabRecipe,
  paths: string[],
  options: ExportOptions,
  { workers, onPicture }: { workers?: number; onPicture?: () => void } = {},
): Promise<void> {
  const pictures = paths.slice(0, -1);
  const pool = new Pool(workers);
  try {
    const entries = pictures.map(async (path, i) => {
      const settings = { ...recipe.settings, seed: recipe.settings.seed + i };
      const thumbnail = await pool.run('exportColony', {
        recipe: { ...recipe, settings },
        path,
        options,
        thumbnailSide: thumbnailSide(pictures.length),
      });
      onPicture?.();
      return { seed: settings.seed, thumbnail };
    });
    await writeSheet(paths[pictures.length], await Promise.all(entries), fromHex(recipe.settings.background));
  } finally {
    await pool.close();
  }
}
