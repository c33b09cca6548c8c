import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Hono } from 'hono';
import * as z from 'zod';
import { evolutionSettings } from '../../evolution/settings.js';
import { readBytes } from '../../files/files.js';
import { inScratch } from '../../files/scratch.js';
import { isHeld } from '../../files/lock.js';
import type { Pool } from '../../workers/pool.js';
import type { Summary } from '../../report/summary.js';
import { RunFolder } from '../../runs/run-folder.js';
import { InputError } from '../../settings/errors.js';
import { group } from '../../settings/fields.js';
import type { RunDetail, RunListing, RunState } from '../protocol.js';
import { refuseModule } from './no-code.js';
import { jsonOf } from './requests.js';
import type { Runners } from './runners.js';
import type { RunIndex } from './run-index.js';

const startRequest = group({
  name: z
    .string()
    .regex(/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,63}$/u, { error: 'up to 64 letters, digits, spaces, dots or dashes' })
    .optional(),
  settings: evolutionSettings,
});
const resumeRequest = group({ generations: evolutionSettings.shape.generations.unwrap().optional() });

/** Listing, starting, stopping and resuming runs. */
export function runRoutes(runIndex: RunIndex, runners: Runners, pool: Pool): Hono {
  const summaries = new WeakMap<RunFolder, Promise<Summary[]>>();

  function stateOf(run: RunFolder): RunState {
    if (runners.has(run.folder)) return 'running';
    if (run.generationsDone >= run.settings.generations) return 'finished';
    return isHeld(run.folder) ? 'elsewhere' : 'stopped';
  }

  async function listingOf(id: string): Promise<RunListing> {
    const folder = join(runIndex.folder, id);
    try {
      const run = await runIndex.read(folder);
      const { settings, generationsDone: done, checkpoint } = run;
      const status = { state: stateOf(run), settings, done, best: checkpoint?.best };
      return { id, folder, status, error: runners.failureOf(folder) };
    } catch (error) {
      return { id, folder, error: (error as Error).message };
    }
  }

  async function summariesOf(run: RunFolder): Promise<Summary[]> {
    if (!run.checkpoint) return [];
    const { results } = run.checkpoint;
    return summaries.getOrInsertComputed(run, () => pool.run('summariseResults', [run.folder, results]));
  }

  return new Hono()
    .get('/runs', async (context) => context.json(await Promise.all((await runIndex.ids()).map(listingOf))))
    .post('/runs', async (context) => {
      const { name, settings } = await jsonOf(context, startRequest);
      refuseModule(settings);
      if (RunFolder.holdsRun(runIndex.folder)) {
        throw new InputError(`${runIndex.folder} is itself a run; start the studio on the folder above it.`);
      }
      const folder = name ? join(runIndex.folder, name) : RunFolder.freshName(runIndex.folder, settings);
      if (existsSync(folder)) throw new InputError(`${folder} exists already; choose another name.`);
      const model = settings.from && (await runIndex.model(settings.from.visionModel));
      runners.start((await RunFolder.create(folder, settings, { model })).folder);
      return context.json({ id: basename(folder) });
    })
    .get('/run', async (context) => {
      const id = context.req.query('run') ?? '';
      const folder = await runIndex.folderOf(id);
      const listing = await listingOf(id);
      const run = listing.status && (await runIndex.read(folder));
      return context.json<RunDetail>({
        ...listing,
        generations: run ? await summariesOf(run) : [],
        elites: run?.elites ?? [],
      });
    })
    .post('/run/stop', async (context) => {
      await runners.stop(await runIndex.folderOf(context.req.query('run') ?? ''));
      return context.json({});
    })
    .post('/run/resume', async (context) => {
      const { generations } = await jsonOf(context, resumeRequest);
      const run = await RunFolder.open(await runIndex.folderOf(context.req.query('run') ?? ''));
      refuseModule(run.settings);
      if (generations !== undefined) await run.asWriter(() => run.setGenerations(generations));
      runners.start(run.folder);
      return context.json({});
    })
    .get('/run/report', async (context) => {
      const folder = await runIndex.folderOf(context.req.query('run') ?? '');
      return inScratch(async (scratch) => {
        const path = join(scratch, 'report.html');
        await pool.run('reportFile', [[folder], path]);
        return context.html(String(await readBytes(path)));
      });
    });
}
