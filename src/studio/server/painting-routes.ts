import { readdir } from 'node:fs/promises';
import { join, parse, relative } from 'node:path';
import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { rasterise } from '../../media/easel.js';
import { cellSchema } from '../../evolution/descriptors.js';
import { readRecipe } from '../../operations/artworks.js';
import { packageFile } from '../../files/package.js';
import { toSharp } from '../../files/images.js';
import type { Artwork } from '../../recipe/draw.js';
import type { CreatureRecipe } from '../../recipe/recipe.js';
import { check } from '../../settings/check.js';
import { wholeNumber } from '../../settings/fields.js';
import { packModel } from '../../vision/model.js';
import type { NamedRecipe } from '../protocol.js';
import type { RunIndex } from './run-index.js';

const EXAMPLES = packageFile('examples');
const THUMBNAIL_SIDE = 512;

/** How a request names a painting of a run. */
export const keptPainting = z.object({
  run: z.string(),
  generation: z.coerce.number().pipe(wholeNumber(0, 1_000_000)).optional(),
  cell: cellSchema.optional(),
});

async function examples(): Promise<NamedRecipe[]> {
  const paths = (await readdir(EXAMPLES)).filter((name) => name.endsWith('.json')).map((name) => join(EXAMPLES, name));
  const recipes = await Promise.all(paths.map(readRecipe));
  return recipes.flatMap((recipe, i) =>
    recipe.artist === 'creature' ? { name: parse(paths[i]).name, recipe, words: [relative('.', paths[i])] } : [],
  );
}

/** Recipes, what they need, and their thumbnails. */
export function paintingRoutes(runIndex: RunIndex): Hono {
  async function paintingAsked(context: Context): Promise<Artwork> {
    const { run: id, generation, cell } = check(keptPainting, context.req.query(), 'The request');
    const run = await runIndex.open(id);
    return cell ? run.elite(cell) : run.painting(generation);
  }

  return new Hono()
    .get('/examples', async (context) => context.json(await examples()))
    .get('/models/:hash', async (context) =>
      context.body(new Uint8Array(packModel(await runIndex.model(context.req.param('hash')))), 200, {
        'content-type': 'application/vnd.msgpack',
      }),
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
    });
}
