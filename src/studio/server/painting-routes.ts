import { createReadStream } from 'node:fs';
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { join, parse, relative } from 'node:path';
import { Readable } from 'node:stream';
import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { rasterise } from '../../media/easel.js';
import { cellSchema } from '../../evolution/descriptors.js';
import { readRecipe } from '../../operations/artworks.js';
import { SETTINGS_OF_FORMAT, exportSettings } from '../../exports/settings.js';
import { writeJson } from '../../files/files.js';
import { inScratch } from '../../files/scratch.js';
import { packageFile } from '../../files/package.js';
import type { Pool } from '../../workers/pool.js';
import { toSharp } from '../../files/images.js';
import type { Artwork } from '../../recipe/draw.js';
import { type CreatureRecipe, checkRecipe } from '../../recipe/recipe.js';
import { check } from '../../settings/check.js';
import { group, keyOf, wholeNumber } from '../../settings/fields.js';
import { packModel } from '../../vision/model.js';
import type { NamedRecipe } from '../protocol.js';
import { jsonOf } from './requests.js';
import type { RunIndex } from './run-index.js';

const EXAMPLES = packageFile('examples');
const THUMBNAIL_SIDE = 512;

const keptPainting = z.object({
  run: z.string(),
  generation: z.coerce.number().pipe(wholeNumber(0, 1_000_000)).optional(),
  cell: cellSchema.optional(),
});
const exportRequest = group({
  kept: keptPainting.optional(),
  recipe: z.unknown().optional(),
  format: keyOf(SETTINGS_OF_FORMAT),
  settings: exportSettings,
});

async function examples(): Promise<NamedRecipe[]> {
  const paths = (await readdir(EXAMPLES)).filter((name) => name.endsWith('.json')).map((name) => join(EXAMPLES, name));
  const recipes = await Promise.all(paths.map(readRecipe));
  return recipes.flatMap((recipe, i) =>
    recipe.artist === 'creature' ? { name: parse(paths[i]).name, recipe, words: [relative('.', paths[i])] } : [],
  );
}

/** Recipes, what they need, and the files that they become. */
export function paintingRoutes(runIndex: RunIndex, pool: Pool): Hono {
  async function paintingAsked(context: Context): Promise<Artwork> {
    const { run: id, generation, cell } = check(keptPainting, context.req.query(), 'The request');
    const run = await runIndex.open(id);
    return cell ? run.elite(cell) : run.painting(generation);
  }

  return new Hono()
    .get('/examples', async (context) => context.json(await examples()))
    .get('/models/:hash', async (context) =>
      context.body(new Uint8Array(packModel(await runIndex.model(context.req.param('hash'))))),
    )
    .get('/painting', async (context) => {
      const { run = '', generation = '', cell } = context.req.query();
      const [kind, which] = cell ? ['cell', cell] : ['generation', generation];
      const recipe = (await paintingAsked(context)).recipe as CreatureRecipe;
      return context.json<NamedRecipe>({
        name: `${run}, ${kind} ${which}`,
        recipe,
        words: [join(runIndex.folder, run), `--${kind}`, which],
      });
    })
    .get('/painting.webp', async (context) => {
      const { drawing, recipe } = await paintingAsked(context);
      const pixels = rasterise(drawing, THUMBNAIL_SIDE, recipe.style);
      const webp = await toSharp(pixels).webp({ effort: 0 }).toBuffer();
      return context.body(new Uint8Array(webp), 200, { 'content-type': 'image/webp' });
    })
    .post('/export', async (context) => {
      const { kept, recipe: given, format, settings } = await jsonOf(context, exportRequest);
      return inScratch(async (scratch) => {
        const output = join(scratch, `picture.${format}`);
        if (kept) {
          await pool.run('renderFile', [
            await runIndex.folderOf(kept.run),
            output,
            { ...settings, generation: kept.generation, cell: kept.cell },
          ]);
        } else {
          const recipe = checkRecipe(given);
          const input = join(scratch, 'recipe.json');
          const visionModel = recipe.artist === 'creature' ? await runIndex.modelFile(recipe.visionModel) : undefined;
          await writeJson(input, recipe);
          await pool.run('renderFile', [input, output, { ...settings, visionModel }]);
        }
        // A file that is open can still be read once its folder has been removed.
        const file = createReadStream(output);
        await once(file, 'open');
        return context.body(Readable.toWeb(file) as ReadableStream);
      });
    });
}
