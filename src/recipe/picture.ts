// A recipe of either artist may hold a photo as `settings.picture`. One that is to be shared holds only its hash.
import * as z from 'zod';
import { InputError } from '../settings/errors.js';
import { hashOf } from './hash.js';
import type { Recipe } from './recipe.js';

const withheldSchema = z.looseObject({ settings: z.looseObject({ picture: z.object({ sha256: z.string() }) }) });

export function pictureOf({ settings }: Recipe): unknown {
  return 'picture' in settings ? settings.picture : undefined;
}

/** The recipe with a hash in place of its photo. */
export function withoutPicture(recipe: Recipe): { settings: object } {
  const picture = pictureOf(recipe);
  return picture ? { ...recipe, settings: { ...recipe.settings, picture: { sha256: hashOf(picture) } } } : recipe;
}

/** The hash of the photo that a stored recipe needs and does not hold, if there is one. */
export function missingPicture(stored: unknown): string | undefined {
  return withheldSchema.safeParse(stored).data?.settings.picture.sha256;
}

/** Puts back the photo that `withoutPicture` took out. `source` and `pictureSource` name the two in the error. */
export function withPicture(stored: unknown, picture: unknown, source: string, pictureSource: string): unknown {
  const recipe = withheldSchema.parse(stored);
  if (hashOf(picture) !== recipe.settings.picture.sha256) {
    throw new InputError(
      `${pictureSource} is not the photo that ${source} was made from; give that photo unedited, or the recipe or export that holds it.`,
    );
  }
  return { ...recipe, settings: { ...recipe.settings, picture } };
}
