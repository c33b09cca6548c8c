import { toSharp } from '../src/files/images.js';
import { Random } from '../src/math/random.js';
import { rasterise } from '../src/media/easel.js';
import { draw } from '../src/recipe/draw.js';
import { crabRecipe } from '../src/recipe/recipe.js';

/** A square with grain, so that, as in a photo, no two neighbours are equal and no kernel can skip any. */
export async function grainyPicture(seed: number, side: number): Promise<ReturnType<typeof toSharp>> {
  const pixels = rasterise(await draw(crabRecipe({ preset: 'blossom', seed })), side);
  const random = Random.of(seed, 'grain');
  for (let i = 0; i < pixels.data.length; i++) pixels.data[i] = pixels.data[i] * 0.9 + random.integer(0, 16);
  return toSharp(pixels);
}
