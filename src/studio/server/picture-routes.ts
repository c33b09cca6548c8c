import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { type Context, Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import * as z from 'zod';
import { bodyIn } from '../../creature/body/bodies.js';
import { shrunkToFit } from '../../drawing/page.js';
import { readStamped } from '../../exports/stamped-files.js';
import { toCsv } from '../../files/csv.js';
import { readPhoto } from '../../files/colour-files.js';
import { extensionOf, readBytes, readJson, writeWhole } from '../../files/files.js';
import { byName } from '../../settings/file-names.js';
import { inScratch } from '../../files/scratch.js';
import { readImage, toPixels, toSharp } from '../../files/images.js';
import { type MeasureSettings, columnsFor, measureSettings } from '../../operations/measure-file.js';
import type { Pool } from '../../workers/pool.js';
import { dataUrl } from '../../report/page.js';
import { missingPicture } from '../../recipe/picture.js';
import { checkRecipe } from '../../recipe/recipe.js';
import { check } from '../../settings/check.js';
import { InputError } from '../../settings/errors.js';
import type { Critique, Explanation, OwnFile } from '../protocol.js';
import { jsonOf } from './requests.js';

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

/** A JSON file that is neither a recipe nor a body is refused. A picture with no stamp holds nothing. */
async function identify(path: string): Promise<OwnFile> {
  const isJson = extensionOf(path) === 'json';
  const stamp = isJson ? undefined : (await readStamped(path).catch(() => undefined))?.stamp;
  if (!isJson && !stamp) return {};
  const stored = stamp ? stamp.recipe : await readJson(path);
  const earlier = stamp && { layout: stamp.layout, plotter: stamp.plotter };
  const holdsBody = typeof stored === 'object' && stored !== null && ('nodes' in stored || 'body' in stored);
  const body = holdsBody ? bodyIn(stored, path) : undefined;
  if (holdsBody && 'nodes' in stored) return { body };
  return {
    body,
    earlier,
    ...(missingPicture(stored) ? { recipeWithoutPhoto: stored } : { recipe: checkRecipe(stored, path) }),
  };
}

const tableRequest = z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()])));

/** Pictures that are dropped on the page. They are read as the CLI reads them, and none is kept. */
export function pictureRoutes(pool: Pool): Hono {
  async function critique(path: string, settings: MeasureSettings): Promise<Critique> {
    const [row, thumbnail, own] = await Promise.all([
      pool.run('measureOne', [path, settings]),
      // The row says what is wrong with a file.
      thumbnailOf(path, settings).catch(() => undefined),
      identify(path).catch((): OwnFile => ({})),
    ]);
    return { row, thumbnail, holds: (['recipe', 'recipeWithoutPhoto'] as const).find((key) => own[key]) };
  }

  return new Hono()
    .post('/identify', (context) => withUpload(context, async (path) => context.json(await identify(path))))
    .post('/measure', (context) =>
      withUpload(context, async (path, reword) => {
        const { row, ...rest } = await critique(path, settingsOf(context));
        return context.json({ ...rest, row: { ...row, file: reword(path), error: row.error && reword(row.error) } });
      }),
    )
    .post('/table', async (context) =>
      context.text(toCsv(await jsonOf(context, tableRequest), { columns: columnsFor(settingsOf(context)) })),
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
