// Opens Bowerbird's own files, each in the view that shows it.
import { requireEngine } from '../../recipe/engine.js';
import { withPicture } from '../../recipe/picture.js';
import { checkRecipe } from '../../recipe/recipe.js';
import type { NamedRecipe, OwnFile } from '../protocol.js';
import { bodyText } from './body/text.js';
import { keep } from './browser-store.js';
import { type OpenedRecipe, queryOf } from './crabs/piece.js';
import { asPath } from './parts/command.js';
import { type NamedPhoto, readPhoto } from './parts/photo.js';
import { goTo } from './place.js';
import { address, ask } from './server.js';

/** What a file holds of Bowerbird's, which for a stranger's picture is nothing. */
export function identify(file: File): Promise<OwnFile> {
  return ask<OwnFile>(address('/pictures/identify', { name: file.name }), file);
}

/** Goes to the view for what the file `name` holds. `photoName` is the file of a photo that was not in it. */
export async function openOwn({ recipe, body, earlier }: OwnFile, name: string, photoName?: string): Promise<void> {
  if (!recipe) return body && goTo('body', { text: bodyText(body) });
  requireEngine(recipe.engine, name);
  const words = [asPath(name), ...(photoName ? ['--picture', photoName] : [])];
  if (recipe.artist === 'creature') {
    return goTo('creature', { opened: await keep({ name, recipe, words, earlier } satisfies NamedRecipe) });
  }
  const { picture: photo } = recipe.settings;
  const picture = photo && (await keep({ name: photoName, photo } satisfies NamedPhoto));
  const opened = await keep({ recipe, words, earlier } satisfies OpenedRecipe);
  goTo('crabs', { ...queryOf(recipe), ...(picture && { picture }), opened });
}

/** The same for an export that holds only the hash of its photo. */
export async function openWithPhoto({ recipeWithoutPhoto, earlier }: OwnFile, name: string, file: File): Promise<void> {
  const recipe = checkRecipe(withPicture(recipeWithoutPhoto, await readPhoto(file), name, file.name), name);
  await openOwn({ recipe, earlier }, name, asPath(file.name));
}
