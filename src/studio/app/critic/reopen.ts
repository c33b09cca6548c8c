import type { Recipe } from '../../../recipe/recipe.js';
import type { Performer } from '../../protocol.js';
import { type NamedPhoto, queryOf } from '../crabs/piece.js';
import { keep } from '../keepsakes.js';
import { linkTo } from '../place.js';
import { requireEngine } from '../../../recipe/engine.js';

/** Goes to the view that shows a recipe from the file `name`. */
export async function reopen(recipe: Recipe, name: string): Promise<void> {
  requireEngine(recipe.engine, name);
  if (recipe.artist === 'creature') {
    const opened = await keep({ name, recipe, words: [name] } satisfies Performer);
    return location.assign(linkTo('creature', { opened }));
  }
  const { picture: photo } = recipe.settings;
  const picture = photo && (await keep({ photo } satisfies NamedPhoto));
  location.assign(linkTo('crabs', { ...queryOf(recipe.settings), ...(picture && { picture }) }));
}
