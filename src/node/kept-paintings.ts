// The paintings that a run keeps, each as a recipe and as marks: two from each generation, and the best of each style.
import { readdir, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { packDrawing, unpackDrawing } from '../drawing/packing.js';
import type { Artwork } from '../recipe/draw.js';
import { checkRecipe } from '../recipe/recipe.js';
import { padded } from './checkpoints.js';
import { isFolder, readBytes, readJson, writeJson, writeWhole } from './files.js';

export type Kept = 'best' | 'sample';

/** A painting is named by its generation, and by why it is kept or by its index there. */
function stemOf(generation: number, which: Kept | number): string {
  return `${padded(generation)}-${which}`;
}

function pathsOf(folder: string, generation: number, which: Kept | number): string[] {
  return ['json', 'msgpack'].map((extension) => join(folder, `${stemOf(generation, which)}.${extension}`));
}

export async function keepPainting(
  folder: string,
  generation: number,
  which: Kept | number,
  artwork: Artwork,
): Promise<void> {
  const [recipe, marks] = pathsOf(folder, generation, which);
  await Promise.all([writeJson(recipe, artwork.recipe), writeWhole(marks, packDrawing(artwork.drawing))]);
}

export async function readPainting(folder: string, generation: number, which: Kept | number): Promise<Artwork> {
  const [recipe, marks] = pathsOf(folder, generation, which);
  return { recipe: checkRecipe(await readJson(recipe), recipe), drawing: unpackDrawing(await readBytes(marks), marks) };
}

/** Removes the paintings that were kept by their index, but for these. */
export async function keepOnly(folder: string, wanted: { generation: number; index: number }[]): Promise<void> {
  const stems = new Set(wanted.map(({ generation, index }) => stemOf(generation, index)));
  const names = isFolder(folder) ? await readdir(folder) : [];
  const spent = names.filter((name) => /^\d+-\d+\.(json|msgpack)$/.test(name) && !stems.has(parse(name).name));
  await Promise.all(spent.map((name) => rm(join(folder, name))));
}
