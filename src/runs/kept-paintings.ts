// The paintings that a run keeps, each as a recipe and as marks: two from each generation, and the best of each style.
import { readdir, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { packDrawing, unpackDrawing } from '../drawing/packing.js';
import type { Artwork } from '../recipe/draw.js';
import { checkRecipe } from '../recipe/recipe.js';
import { padded } from './checkpoints.js';
import { isFolder, readBytes, readJson, writeJson, writeWhole } from '../files/files.js';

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

/** The files that a run can have written up to a generation. Any other is the user's. */
async function filesUpTo(folder: string, last: number): Promise<string[]> {
  const names = isFolder(folder) ? await readdir(folder) : [];
  return names.filter((name) => {
    const generation = /^(\d+)-(best|sample|0|[1-9]\d*)\.(json|msgpack)$/.exec(name)?.[1];
    return Number(generation) <= last && generation === padded(Number(generation));
  });
}

/** Removes the paintings up to generation `last` that were kept by their index, but for these. */
export async function keepOnly(
  folder: string,
  wanted: { generation: number; index: number }[],
  last: number,
): Promise<void> {
  const stems = new Set(wanted.map(({ generation, index }) => stemOf(generation, index)));
  const spent = (await filesUpTo(folder, last)).filter((name) => /\d\./.test(name) && !stems.has(parse(name).name));
  await Promise.all(spent.map((name) => rm(join(folder, name))));
}

export async function removePaintings(folder: string, last: number): Promise<void> {
  for (const name of await filesUpTo(folder, last)) await rm(join(folder, name));
}
