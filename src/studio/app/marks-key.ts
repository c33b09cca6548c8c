import type { Recipe } from '../../recipe/recipe.js';

/** The same for recipes that differ only in style, and so have the same marks. */
export function marksKey(recipe: Recipe): string {
  return JSON.stringify({ ...recipe, style: undefined, plugins: undefined });
}
