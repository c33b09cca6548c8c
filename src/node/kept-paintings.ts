// The two paintings that a run keeps from each generation, each as a recipe and as marks.
import { join } from 'node:path';
import { packDrawing, unpackDrawing } from '../drawing/packing.js';
import type { Artwork } from '../recipe/draw.js';
import { checkRecipe } from '../recipe/recipe.js';
import { padded } from './checkpoints.js';
import { readBytes, readJson, writeJson, writeWhole } from './files.js';

export type Kept = 'best' | 'sample';

function pathsOf(folder: string, generation: number, kept: Kept): string[] {
  return ['json', 'msgpack'].map((extension) => join(folder, `${padded(generation)}-${kept}.${extension}`));
}

export async function keepPainting(folder: string, generation: number, kept: Kept, artwork: Artwork): Promise<void> {
  const [recipe, marks] = pathsOf(folder, generation, kept);
  await Promise.all([writeJson(recipe, artwork.recipe), writeWhole(marks, packDrawing(artwork.drawing))]);
}

export async function readPainting(folder: string, generation: number, kept: Kept): Promise<Artwork> {
  const [recipe, marks] = pathsOf(folder, generation, kept);
  return { recipe: checkRecipe(await readJson(recipe), recipe), drawing: unpackDrawing(await readBytes(marks), marks) };
}
