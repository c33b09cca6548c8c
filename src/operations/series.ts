import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Taste } from '../critic/taste.js';
import { recipeFor } from '../recipe/guidance.js';
import type { Recipe } from '../recipe/recipe.js';
import { InputError } from '../settings/errors.js';
import { LARGEST_SEED } from '../settings/fields.js';
import { type ExportOptions, checkExport, checkExportFolder } from '../exports/export.js';
import { type Thumbnail, thumbnailSide, writeSheet } from '../exports/sheet.js';
import { isFolder, refuseToOverwrite } from '../files/files.js';
import { byName } from '../settings/file-names.js';
import { Pool } from '../workers/pool.js';
import { keptDrawing } from './series-picture.js';

/** It is written last, so a series without it is unfinished. */
const SHEET = 'sheet.png';

/** What tells the pictures of a series apart: a colony's seed, or a creature's pose. */
export function seedOf(recipe: Recipe): number {
  return recipe.artist === 'crabs' ? recipe.settings.seed : recipe.pose;
}

function withSeed(recipe: Recipe, seed: number): Recipe {
  if (recipe.artist === 'creature') return { ...recipe, pose: seed };
  return { ...recipeFor({ ...recipe.settings, seed }, recipe), plugins: recipe.plugins, style: recipe.style };
}

/** For a series whose seed was left to chance: the recipe with the first seed of its unfinished pictures, if there are any. */
export async function seededAsBegun(
  recipe: Recipe,
  folder: string,
  options: ExportOptions,
  modelFiles?: string[],
): Promise<Recipe> {
  if (!isFolder(folder) || existsSync(join(folder, SHEET))) return recipe;
  for (const name of (await readdir(folder)).sort(byName)) {
    const seed = Number(/^(\d+)\.png$/.exec(name)?.[1]);
    if (!(seed <= LARGEST_SEED)) continue;
    const begun = withSeed(recipe, seed);
    if (await keptDrawing({ recipe: begun, path: join(folder, name), options, modelFiles })) return begun;
  }
  return recipe;
}

/** The files of a series: a PNG for each seed, and last the contact sheet. It refuses a series that cannot be written. */
export function planSeries(recipe: Recipe, count: number, folder: string, options: ExportOptions): string[] {
  const seed = seedOf(recipe);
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

interface SeriesOptions {
  workers?: number;
  modelFiles?: string[];
  /** With one, the sheet shows the best first. */
  taste?: Taste;
  onPicture?: () => void;
}

interface SheetEntry {
  seed: number;
  thumbnail: Thumbnail;
  rating?: number;
}

/** Writes the files of `planSeries` on all cores, and returns the sheet's entries. It keeps the pictures that an interrupted attempt has finished. */
export async function writeSeries(
  recipe: Recipe,
  paths: string[],
  options: ExportOptions,
  { workers, modelFiles, taste, onPicture }: SeriesOptions = {},
): Promise<SheetEntry[]> {
  const pictures = paths.slice(0, -1).map((path, i) => ({
    path,
    recipe: withSeed(recipe, seedOf(recipe) + i),
    isKept: !options.force && existsSync(path),
  }));
  const entries: SheetEntry[] = [];
  await using pool = new Pool(workers);
  // Those that exist come first, so that a folder of other pictures is refused before anything is written.
  for (const isKept of [true, false]) {
    const tasks = pictures.map(async (picture, i) => {
      if (picture.isKept !== isKept) return;
      const task = { ...picture, options, modelFiles, taste, thumbnailSide: thumbnailSide(pictures.length) };
      const made = await pool.run('exportSeriesPicture', task);
      if (!made) {
        throw new InputError(`${picture.path} exists already, and is not of this series; add --force to overwrite it.`);
      }
      entries[i] = { seed: seedOf(picture.recipe), ...made };
      onPicture?.();
    });
    await Promise.all(tasks);
  }
  entries.sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0));
  await writeSheet(paths[pictures.length], entries);
  return entries;
}
