import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import * as z from 'zod';
import { SETTINGS_OF_FORMAT, exportSettings } from '../../exports/settings.js';
import { pageAndPens } from '../../exports/stamp.js';
import { writeJson } from '../../files/files.js';
import { inScratch } from '../../files/scratch.js';
import { checkRecipe } from '../../recipe/recipe.js';
import { group, keyOf } from '../../settings/fields.js';
import type { ExportProgress } from '../protocol.js';
import type { ExportJob, Exporters } from './exporters.js';
import { keptPainting } from './painting-routes.js';
import { jsonOf } from './requests.js';
import type { RunIndex } from './run-index.js';

const exportRequest = group({
  /** Of the page's own choosing, to ask for the progress by. */
  id: z.string().default(''),
  kept: keptPainting.extend({ objective: z.number().optional() }).optional(),
  recipe: z.unknown().optional(),
  earlier: pageAndPens.optional(),
  format: keyOf(SETTINGS_OF_FORMAT),
  settings: exportSettings,
});

/** The files that pieces become. An export lasts only as long as its request, so a page cancels one by hanging up. */
export function exportRoutes(runIndex: RunIndex, exporters: Exporters): Hono {
  const progress = new Map<string, ExportProgress>();

  async function sourceOf(
    { kept, recipe: given }: z.output<typeof exportRequest>,
    scratch: string,
  ): Promise<Pick<ExportJob, 'input' | 'opening' | 'objective'>> {
    if (kept) {
      const { run: id, objective, ...opening } = kept;
      return { input: (await runIndex.open(id)).folder, opening, objective };
    }
    const recipe = checkRecipe(given);
    const input = join(scratch, 'recipe.json');
    await writeJson(input, recipe);
    const visionModel = recipe.artist === 'creature' ? await runIndex.modelFile(recipe.visionModel) : undefined;
    return { input, opening: { visionModel } };
  }

  return new Hono()
    .get('/export/progress', (context) => context.json(progress.get(context.req.query('id') ?? '') ?? null))
    .post('/export', async (context) => {
      const { signal } = context.req.raw;
      const request = await jsonOf(context, exportRequest);
      const { id, earlier, format, settings } = request;
      return inScratch(async (scratch) => {
        const output = join(scratch, `export.${format}`);
        const job = { ...(await sourceOf(request, scratch)), earlier, output, settings };
        await exporters.run(job, signal, (made) => progress.set(id, made)).finally(() => progress.delete(id));
        // A file that is open can still be read once its folder has been removed.
        const file = createReadStream(output);
        await once(file, 'open');
        return context.body(Readable.toWeb(file) as ReadableStream, 200, {
          'content-type': getMimeType(output) ?? 'application/octet-stream',
        });
      });
    });
}
