// The paintings that a run keeps, each as a recipe and as marks: two from each generation, and the best of each style.
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { packDrawing, unpackDrawing } from '../drawing/packing.js';
import type { Artwork } from '../recipe/draw.js';
import { checkRecipe } from '../recipe/recipe.js';
import { padded } from './checkpoints.js';
import { isFolder, readBytes, readJson, reading, writeJson, writeWhole } from '../files/files.js';

export type Kept = 'best' | 'sample';

/** A painting is named by its generation, and by why it is kept or by its index there. */
export function stemOf(generation: number, which: Kept | number): string {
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

/** A kept painting, by its generation, and by why it is kept or by its index there. */
export type PaintingName = [generation: number, which: Kept | number];

/** Those of some paintings that lack a file. */
export async function missingPaintings(folder: string, wanted: PaintingName[]): Promise<PaintingName[]> {
  const names = new Set(await namesIn(folder));
  return wanted.filter((painting) => !pathsOf('', ...painting).every((name) => names.has(name)));
}

/** How many generations from the first on have left their sample. */
export function generationsKept(folder: string): number {
  let count = 0;
  while (pathsOf(folder, count, 'sample').every((path) => existsSync(path))) count++;
  return count;
}

async function namesIn(folder: string): Promise<string[]> {
  return isFolder(folder) ? reading(folder, () => readdir(folder)) : [];
}

/** The files that a run can have written up to a generation. Any other is the user's. */
async function filesUpTo(folder: string, last: number): Promise<string[]> {
  return (await namesIn(folder)).filter((name) => {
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
