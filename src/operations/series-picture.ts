// Recognises a picture that an interrupted series has finished.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Drawing } from '../drawing/drawing.js';
import { draw } from '../recipe/draw.js';
import { hashOf } from '../recipe/hash.js';
import type { CrabRecipe } from '../recipe/recipe.js';
import { type ExportOptions, layoutFor } from '../exports/export.js';
import { readPngStamp } from '../exports/png.js';
import { stampedRecipe } from '../exports/stamp.js';

const storedSchema = z.looseObject({ settings: z.looseObject({}) });

/** The drawing in the file at `path`, if that is an unedited export of this recipe with these options. */
export async function drawingKeptAt(
  path: string,
  recipe: CrabRecipe,
  options: ExportOptions,
): Promise<Drawing | undefined> {
  const found = await readPngStamp(path).catch(() => undefined);
  const stored = storedSchema.safeParse(found?.stamp.recipe).data;
  if (!found || !stored || found.content !== found.stamp.content) return undefined;
  if (hashOf(stored.settings) !== hashOf(stampedRecipe(recipe, options).settings)) return undefined;
  // The stored recipe has the guide's choices, which spares the measuring.
  const drawing = await draw({ ...(stored as CrabRecipe), settings: recipe.settings });
  return isDeepStrictEqual(found.stamp.layout, layoutFor({ drawing }, path, options)) ? drawing : undefined;
}
