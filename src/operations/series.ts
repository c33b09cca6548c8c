import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fromHex } from '../drawing/colour.js';
import type { Pixels } from '../drawing/raster.js';
import { recipeFor } from '../recipe/guidance.js';
import type { CrabRecipe } from '../recipe/recipe.js';
import { InputError } from '../settings/errors.js';
import { LARGEST_SEED } from '../settings/fields.js';
import { type ExportOptions, checkExport, checkExportFolder } from '../exports/export.js';
import { thumbnailSide, writeSheet } from '../exports/sheet.js';
import { byName, isFolder, refuseToOverwrite } from '../files/files.js';
import { Pool } from '../workers/pool.js';
import { drawingKeptAt } from './series-picture.js';

/** It is written last, so a series without it is unfinished. */
const SHEET = 'sheet.png';

function withSeed(recipe: CrabRecipe, seed: number): CrabRecipe {
  return recipeFor({ ...recipe.settings, seed }, recipe);
}

/** For a series whose seed was left to chance: the recipe with the first seed of its unfinished pictures, if there are any. */
export async function seededAsBegun(recipe: CrabRecipe, folder: string, options: ExportOptions): Promise<CrabRecipe> {
  if (!isFolder(folder) || existsSync(join(folder, SHEET))) return recipe;
  for (const name of (await readdir(folder)).sort(byName)) {
    const seed = Number(/^(\d+)\.png$/.exec(name)?.[1]);
    if (!(seed <= LARGEST_SEED)) continue;
    const begun = withSeed(recipe, seed);
    if (await drawingKeptAt(join(folder, name), begun, options)) return begun;
  }
  return recipe;
}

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
  // `writeSeries` looks into the pictures that exist.
  for (const path of pictures) checkExport(path, { ...options, force: true });
  refuseToOverwrite(join(folder, SHEET), options.force);
  return [...pictures, join(folder, SHEET)];
}

/** Writes the files of `planSeries`, on all cores. It keeps the pictures that an interrupted attempt has finished. */
export async function writeSeries(
  recipe: CrabRecipe,
  paths: string[],
  options: ExportOptions,
  { workers, onPicture }: { workers?: number; onPicture?: () => void } = {},
): Promise<void> {
  const pictures = paths.slice(0, -1).map((path, i) => ({
    path,
    recipe: withSeed(recipe, recipe.settings.seed + i),
    isKept: !options.force && existsSync(path),
  }));
  const entries: { seed: number; thumbnail: Pixels }[] = [];
  const pool = new Pool(workers);
  try {
    // Those that exist come first, so that a folder of other pictures is refused before anything is written.
    for (const isKept of [true, false]) {
      const tasks = pictures.map(async (picture, i) => {
        if (picture.isKept !== isKept) return;
        const task = { ...picture, options, thumbnailSide: thumbnailSide(pictures.length) };
        const thumbnail = await pool.run('exportColony', task);
        if (!thumbnail) {
          throw new InputError(
            `${picture.path} exists already, and is not of this series; add --force to overwrite it.`,
          );
        }
        entries[i] = { seed: picture.recipe.settings.seed, thumbnail };
        onPicture?.();
      });
      await Promise.all(tasks);
    }
    await writeSheet(paths[pictures.length], entries, fromHex(recipe.settings.background));
  } finally {
    await pool.close();
  }
}
