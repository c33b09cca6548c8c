import { extname } from 'node:path';
import type * as z from 'zod';
import { LONGEST_SIDE, rasterise } from '../drawing/raster.js';
import type { Artwork } from '../recipe/draw.js';
import { check } from '../settings/check.js';
import { InputError, listOf } from '../settings/errors.js';
import { group, wholeNumber } from '../settings/fields.js';
import { refuseToOverwrite, writeJson, writeWhole } from './files.js';
import { toSharp } from './png.js';

export const exportSettings = group({
  size: wholeNumber(1, LONGEST_SIDE).default(2048).describe('the side of the picture, in pixels'),
});

type Writer = (artwork: Artwork, path: string, settings: z.output<typeof exportSettings>) => Promise<void>;

const WRITERS: Record<string, Writer> = {
  '.png': async ({ drawing }, path, { size }) =>
    writeWhole(path, await toSharp(rasterise(drawing, size)).png().toBuffer()),
  '.json': ({ recipe }, path) => writeJson(path, recipe),
};

/** The writer for a path's extension. It refuses a path that cannot be written, so call it before the work too. */
export function writerFor(path: string, force?: boolean): Writer {
  const writer = WRITERS[extname(path).toLowerCase()];
  if (!writer) throw new InputError(`${path} must end in ${listOf(Object.keys(WRITERS))}.`);
  refuseToOverwrite(path, force);
  return writer;
}

/** Writes an artwork in the format that the path's extension names. */
export async function exportArtwork(
  artwork: Artwork,
  path: string,
  { force, ...settings }: z.input<typeof exportSettings> & { force?: boolean } = {},
): Promise<void> {
  await writerFor(path, force)(artwork, path, check(exportSettings, settings, 'The export'));
}
