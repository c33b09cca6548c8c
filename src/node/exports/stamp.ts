// The record that every PNG and SVG carries, from which it can be made again.
import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { Drawing } from '../../drawing/drawing.js';
import type { Artwork } from '../../recipe/draw.js';
import { check } from '../../settings/check.js';
import { InputError } from '../../settings/errors.js';
import { formatVersion, group } from '../../settings/fields.js';
import { parseJson } from '../../settings/json.js';
import { LARGEST_JSON } from '../files.js';
import { type Layout, layoutSchema } from './layout.js';

const FORMAT = 1;
export const STAMP_TAG = '<bowerbird:stamp';

const stampSchema = group({
  format: formatVersion(FORMAT),
  recipe: z.unknown(),
  layout: layoutSchema,
  /** The fingerprint of the drawing: it shows whether the recipe still gives the same marks. */
  drawing: z.string(),
  /** The CRC-32 of the pixels or of the SVG's text: it shows whether the picture was edited. */
  content: z.number(),
});

export type Stamp = z.output<typeof stampSchema>;

export function fingerprint({ bounds, background, blend, marks }: Drawing): string {
  const hash = createHash('sha256').update(
    JSON.stringify([bounds.left, bounds.top, bounds.width, bounds.height, background, blend]),
  );
  for (const values of [marks.x, marks.y, marks.radius, marks.colour]) hash.update(values);
  return hash.digest('hex');
}

/** An XML element. Its content is base64, so nothing in a recipe can be taken for markup. */
export function stampElement({ recipe, drawing }: Artwork, layout: Layout, content: number): string {
  const stamp: Stamp = { format: FORMAT, recipe, layout, drawing: fingerprint(drawing), content };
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
