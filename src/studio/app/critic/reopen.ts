import { withPicture } from '../../../recipe/picture.js';
import { type Recipe, checkRecipe } from '../../../recipe/recipe.js';
import type { NamedRecipe } from '../../protocol.js';
import { type OpenedRecipe, queryOf } from '../crabs/piece.js';
import { keep } from '../browser-store.js';
import { type NamedPhoto, readPhoto } from '../parts/photo.js';
import { linkTo } from '../place.js';
import { requireEngine } from '../../../recipe/engine.js';

/** Goes to the view that shows a recipe from the file `name`. `photoName` is the file of a photo that was not in it. */
export async function reopen(recipe: Recipe, name: string, photoName?: string): Promise<void> {
  requireEngine(recipe.engine, name);
  const words = photoName ? [name, '--picture', photoName] : [name];
  if (recipe.artist === 'creature') {
    const opened = await keep({ name, recipe, words } satisfies NamedRecipe);
    return location.assign(linkTo('creature', { opened }));
  }
  const { picture: photo } = recipe.settings;
  const picture = photo && (await keep({ name: photoName, photo } satisfies NamedPhoto));
  // Settings alone do not hold a guide's choices.
  const opened = recipe.settings.guide && (await keep({ recipe, words } satisfies OpenedRecipe));
  location.assign(linkTo('crabs', { ...queryOf(recipe), ...(picture && { picture }), ...(opened && { opened }) }));
}

/** The same for a recipe that holds only the hash of its photo. */
export async function reopenWithPhoto(stored: unknown, name: string, file: File): Promise<void> {
  const photo = await readPhoto(file);
  await reopen(checkRecipe(withPicture(stored, photo, name, file.name), name), name, file.name);
}
