// The record that every still carries, from which it can be made again.
import { createHash } from 'node:crypto';
import * as z from 'zod';
import { colourSchema } from '../drawing/colour.js';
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
import { type ExportSettings, MOST_PENS } from './settings.js';

/** Format 1 always holds a recipe's photo, and lacks `plotter`. Format 2 lacks a bleed, and always counts its pens. */
const FORMAT = 3;
export const STAMP_TAG = '<bowerbird:stamp';
const CARRIAGE_RETURN = 13;

const stampSchema = group({
  format: formatVersion(FORMAT),
  recipe: z.unknown(),
  layout: layoutSchema,
  /** The pens that were asked for. Without a count, lines get a pen for each ink, and discs get one. */
  plotter: group({
    pens: wholeNumber(1, MOST_PENS).optional(),
    penWidth: number(0.03, 20),
    /** Only in a copy of a plot of an earlier format, which keeps that one's inks. */
    inks: z.array(colourSchema).optional(),
  }).optional(),
  /** The fingerprint of the drawing: it shows whether the recipe still gives the same marks. */
  drawing: z.string(),
  /** The CRC-32 of the pixels, a JPEG's compressed picture or the text of an SVG or a web page: it shows whether the picture was edited. */
  content: z.number(),
});

/** What an export hands on to one that is made from it. */
export const pageAndPens = stampSchema.pick({ layout: true, plotter: true });

export type Stamp = z.output<typeof stampSchema>;

/** A file's stamp, and what the stamp's `content` would be for the file as it now is. */
export interface Stamped {
  stamp: Stamp;
  content: number;
}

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

/** Finds the stamp in a picture's XMP, an SVG or a web page. */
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

/** The text that a stamp vouches for, from `start` on and with plain line ends. `ending` is all that an export has from its stamp on. */
export function stampedText(bytes: Buffer, start: string, ending: RegExp): Buffer {
  const stampAt = bytes.lastIndexOf(STAMP_TAG);
  // Editors add things at the end, after the stamp. Then that text counts too.
  const end = ending.test(bytes.toString('latin1', stampAt)) ? stampAt : bytes.length;
  const text = bytes.subarray(bytes.indexOf(start), end);
  return text.includes(CARRIAGE_RETURN) ? Buffer.from(text.filter((byte) => byte !== CARRIAGE_RETURN)) : text;
}
