// The record that every PNG and SVG carries, from which it can be made again.
import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { Drawing } from '../drawing/drawing.js';
import type { Artwork } from '../recipe/draw.js';
import { withoutPicture } from '../recipe/picture.js';
import type { Recipe } from '../recipe/recipe.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { formatVersion, group, number, wholeNumber } from '../settings/fields.js';
import { parseJson } from '../settings/json.js';
import { LARGEST_JSON } from '../files/files.js';
import { layoutSchema } from './layout.js';
import type { ExportSettings } from './settings.js';

/** Format 1 always holds a recipe's photo, and lacks `plotter`. */
const FORMAT = 2;
export const STAMP_TAG = '<bowerbird:stamp';

const stampSchema = group({
  format: formatVersion(FORMAT),
  recipe: z.unknown(),
  layout: layoutSchema,
  /** Of an SVG for a plotter. */
  plotter: group({ pens: wholeNumber(1, 32), penWidth: number(0.03, 20) }).optional(),
  /** The fingerprint of the drawing: it shows whether the recipe still gives the same marks. */
  drawing: z.string(),
  /** The CRC-32 of the pixels or of the SVG's text: it shows whether the picture was edited. */
  content: z.number(),
});

export type Stamp = z.output<typeof stampSchema>;

export type Plotter = NonNullable<Stamp['plotter']>;

export function fingerprint({ bounds, background, blend, marks }: Drawing): string {
  const hash = createHash('sha256').update(
    JSON.stringify([bounds.left, bounds.top, bounds.width, bounds.height, background, blend]),
  );
  for (const values of [marks.x, marks.y, marks.radius, marks.colour]) hash.update(values);
  return hash.digest('hex');
}

/** People post their exports, so the photo stays out unless they ask for it. */
export function stampedRecipe(recipe: Recipe, { embedPicture }: ExportSettings): { settings: object } {
  return embedPicture ? recipe : withoutPicture(recipe);
}

/** An XML element. Its content is base64, so nothing in a recipe can be taken for markup. */
export function stampElement(
  { recipe, drawing }: Artwork,
  settings: ExportSettings,
  file: Pick<Stamp, 'layout' | 'plotter' | 'content'>,
): string {
  const stamp: Stamp = {
    format: FORMAT,
    recipe: stampedRecipe(recipe, settings),
    drawing: fingerprint(drawing),
    ...file,
  };
  return `${STAMP_TAG} xmlns:bowerbird="urn:bowerbird:stamp">${Buffer.from(JSON.stringify(stamp)).toString('base64')}</bowerbird:stamp>`;
}

/** Finds the stamp in a PNG's XMP or in an SVG. */
export function readStamp(xml: Buffer | undefined, source: string): Stamp {
  const start = xml?.lastIndexOf(STAMP_TAG) ?? -1;
  const base64 =
    start < 0 ? undefined : /^[^>]*>([^<]*)</.exec(xml?.toString('utf8', start, start + 2 * LARGEST_JSON) ?? '')?.[1];
  if (!base64) {
    throw new InputError(
      `${source} carries no recipe: Bowerbird did not make it, or another program has saved it since.`,
    );
  }
  return check(stampSchema, parseJson(Buffer.from(base64, 'base64').toString(), `The recipe in ${source}`), source);
}
