import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { type Context, Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { shrunkToFit } from '../../drawing/page.js';
import { readRecipe, readStoredRecipe } from '../../operations/artworks.js';
import { readPhoto } from '../../files/colour-files.js';
import { byName, extensionOf, readBytes, writeWhole } from '../../files/files.js';
import { inScratch } from '../../files/scratch.js';
import { readImage, toPixels, toSharp } from '../../files/images.js';
import { type MeasureSettings, measureSettings } from '../../operations/measure-file.js';
import type { Pool } from '../../workers/pool.js';
import { dataUrl } from '../../report/page.js';
import { missingPicture } from '../../recipe/picture.js';
import { checkRecipe } from '../../recipe/recipe.js';
import { check } from '../../settings/check.js';
import { InputError } from '../../settings/errors.js';
import type { Critique, Explanation } from '../protocol.js';

const THUMBNAIL_SIDE = 384;

/** Lends `work` the request's body as a file. Its name is never a path, but messages speak of the file by it. */
function withUpload<T>(
  context: Context,
  work: (path: string, reword: (text: string) => string) => Promise<T>,
): Promise<T> {
  const name = context.req.query('name') ?? 'The picture';
  return inScratch(async (scratch) => {
    const path = join(scratch, `upload.${/\.([a-z\d]{1,8})$/i.exec(name)?.[1] ?? 'bin'}`);
    const reword = (text: string): string => text.replaceAll(path, () => name);
    await writeWhole(path, await context.req.bytes());
    return work(path, reword).catch((error: Error) => {
      throw error instanceof InputError ? new InputError(reword(error.message)) : error;
    });
  });
}

function settingsOf(context: Context): MeasureSettings {
  return check(measureSettings, { measures: 'all', ink: context.req.query('ink') }, 'The request');
}

async function thumbnailOf(path: string, { ink }: MeasureSettings): Promise<string> {
  const image = await readImage(path);
  const pixels = toPixels(image, shrunkToFit(image, THUMBNAIL_SIDE), ink);
  return dataUrl('image/webp', await toSharp(pixels).webp({ effort: 1 }).toBuffer());
}

async function recipeIn(path: string): Promise<Critique> {
  const stored = await readStoredRecipe(path);
  return missingPicture(stored) ? { recipeWithoutPhoto: stored } : { recipe: checkRecipe(stored, path) };
}

/** Pictures that are dropped on the page. They are read as the CLI reads them, and none is kept. */
export function pictureRoutes(pool: Pool): Hono {
  async function critique(path: string, settings: MeasureSettings): Promise<Critique> {
    if (extensionOf(path) === 'json') {
      return readRecipe(path).then(
        (recipe) => ({ recipe }),
        (error: Error) => ({ row: { file: path, error: error.message } }),
      );
    }
    const [row, thumbnail, recipe] = await Promise.all([
      pool.run('measureOne', [path, settings]),
      // The row says what is wrong with a picture, and most pictures carry no recipe.
      thumbnailOf(path, settings).catch(() => undefined),
      recipeIn(path).catch(() => undefined),
    ]);
    return { row, thumbnail, ...recipe };
  }

  return new Hono()
    .post('/measure', (context) =>
      withUpload(context, async (path, reword) => {
        const { row, ...rest } = await critique(path, settingsOf(context));
        const named = row && { ...row, file: reword(path), error: row.error && reword(row.error) };
        return context.json({ ...rest, row: named });
      }),
    )
    .post('/explain', (context) =>
      withUpload(context, async (path) => {
        const folder = `${path}-explained`;
        const { error } = await pool.run('measureOne', [path, settingsOf(context), folder]);
        if (error) throw new InputError(error);
        const files = (await readdir(folder)).sort(byName).map(async (file) => ({
          name: parse(file).name,
          url: dataUrl(String(getMimeType(file)).split(';')[0], await readBytes(join(folder, file))),
        }));
        return context.json<Explanation>(await Promise.all(files));
      }),
    )
    .post('/photo', (context) => withUpload(context, async (path) => context.json(await readPhoto(path))));
}
