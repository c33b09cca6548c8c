// One picture of a series: writes it, or recognises it if an interrupted series has finished it.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { type Taste, rateDrawing } from '../critic/taste.js';
import type { Drawing } from '../drawing/drawing.js';
import { draw } from '../recipe/draw.js';
import { hashOf } from '../recipe/hash.js';
import type { Recipe } from '../recipe/recipe.js';
import { type ExportOptions, exportArtwork, layoutFor } from '../exports/export.js';
import { readPixelStamp } from '../exports/print.js';
import { type Thumbnail, thumbnailOf } from '../exports/sheet.js';
import { stampedRecipe } from '../exports/stamp.js';
import { supplies } from '../files/supplies.js';

const storedSchema = z.looseObject({ settings: z.looseObject({}) });

export interface SeriesPicture {
  recipe: Recipe;
  path: string;
  options: ExportOptions;
  /** Where a creature's vision model may be. */
  modelFiles?: string[];
}

/** Storing a recipe raises its format and adds the guide's choices, so those two do not tell recipes apart. */
function identityOf(recipe: object): string {
  return hashOf({ ...recipe, format: undefined, guidance: undefined });
}

/** The drawing in the file at `path`, if that is an unedited export of this recipe with these options. */
export async function keptDrawing({ recipe, path, options, modelFiles }: SeriesPicture): Promise<Drawing | undefined> {
  const found = await readPixelStamp(path).catch(() => undefined);
  const stored = storedSchema.safeParse(found?.stamp.recipe).data;
  if (!found || !stored || found.content !== found.stamp.content) return undefined;
  if (identityOf(stored) !== identityOf(stampedRecipe(recipe, options))) return undefined;
  // The stored recipe has the guide's choices, which spares the measuring.
  const drawing = await draw({ ...stored, settings: recipe.settings } as Recipe, supplies(modelFiles));
  return isDeepStrictEqual(found.stamp.layout, layoutFor({ drawing }, path, options)) ? drawing : undefined;
}

/** Exports a picture, and returns its thumbnail and rating. If `isKept`, it writes nothing, and returns those only if the file is that export. */
export async function exportPicture(
  picture: SeriesPicture & { isKept: boolean; thumbnailSide: number; taste?: Taste },
): Promise<{ thumbnail: Thumbnail; rating?: number } | undefined> {
  const { recipe, path, options, modelFiles, isKept, thumbnailSide, taste } = picture;
  const drawing = await (isKept ? keptDrawing(picture) : draw(recipe, supplies(modelFiles)));
  if (!drawing) return undefined;
  if (!isKept) await exportArtwork({ recipe, drawing }, path, options);
  const rating = taste && rateDrawing(taste, drawing, recipe.style);
  return { thumbnail: thumbnailOf({ recipe, drawing }, thumbnailSide), rating };
}
