import { lstatSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Context, Hono } from 'hono';
import { FUNCTION_WORDS } from '../../evolution/objective.js';
import { evolutionSettings } from '../../evolution/settings.js';
import { readBytes, writing } from '../../files/files.js';
import { askToStop, isAskedToStop, isHeld } from '../../files/lock.js';
import { inScratch } from '../../files/scratch.js';
import { readVisionModel } from '../../files/supplies.js';
import { ENGINE } from '../../recipe/engine.js';
import type { Summary } from '../../report/summary.js';
import { isRunEntry } from '../../runs/run-entries.js';
import { RunFolder } from '../../runs/run-folder.js';
import { InputError } from '../../settings/errors.js';
import { group } from '../../settings/fields.js';
import type { Pool } from '../../workers/pool.js';
import type { RunDetail, RunListing, RunState } from '../protocol.js';
import { refuseModule } from './no-code.js';
import { jsonOf } from './requests.js';
import { type Health, healthOf } from './run-health.js';
import type { RunIndex } from './run-index.js';
import { runName } from './run-name.js';
import type { Runners } from './runners.js';

const startRequest = group({ name: runName.optional(), settings: evolutionSettings });
const resumeRequest = group({ generations: evolutionSettings.shape.generations.unwrap().optional() });

/** A run that is being written was checked when it began, and its files change while they are looked at. */
const AT_WORK: Health = { lost: { generations: [], cells: [] } };

/** Listing, starting, stopping and resuming runs. */
export function runRoutes(runIndex: RunIndex, runners: Runners, pool: Pool): Hono {
  // The index opens a run anew when it changes, so these never outlive their facts.
  const summaries = new WeakMap<RunFolder, Promise<Summary[]>>();
  const healths = new WeakMap<RunFolder, Promise<Health>>();
  let shippedModel: string | undefined;

  const idIn = (context: Context): string => context.req.query('run') ?? '';

  /** The state of a run that some process is evolving. */
  function activityOf(folder: string): RunState | undefined {
    if (runners.has(folder)) return 'running';
    if (isHeld(folder)) return isAskedToStop(folder) ? 'stopping' : 'elsewhere';
    return undefined;
  }

  async function examine(id: string): Promise<{ listing: RunListing; run?: RunFolder }> {
    const folder = join(runIndex.folder, id);
    try {
      // In this order, a run that ends meanwhile is never said to have stopped short.
      const activity = await Promise.try(activityOf, folder).catch(() => undefined);
      const run = await runIndex.read(folder);
      const { damage, obstacle, lost } = activity ? AT_WORK : await healths.getOrInsertComputed(run, healthOf);
      const { settings, generationsDone: done, checkpoint } = run;
      const state = activity ?? (damage ? 'damaged' : done < settings.generations ? 'stopped' : 'finished');
      const status = { state, settings, done, best: checkpoint?.best, obstacle, lost };
      return { run, listing: { id, folder, status, error: damage ?? runners.failureOf(folder) ?? run.damage } };
    } catch (error) {
      return { listing: { id, folder, error: (error as Error).message } };
    }
  }

  async function summariesOf(run: RunFolder): Promise<Summary[]> {
    if (!run.checkpoint) return [];
    const { results } = run.checkpoint;
    return summaries.getOrInsertComputed(run, () => pool.run('summariseResults', [run.folder, results]));
  }

  async function remadeFrom({ record, engine, modelHash }: RunFolder): Promise<RunDetail['remadeFrom']> {
    const needsCode = record.own ?? record.objectiveModule ?? record.settings.objective === FUNCTION_WORDS;
    if (needsCode || engine !== ENGINE) return undefined;
    shippedModel ??= (await readVisionModel()).hash;
    return modelHash === shippedModel ? 'settings' : 'folder';
  }

  return new Hono()
    .get('/runs', async (context) => {
      const examined = await Promise.all((await runIndex.ids()).map(examine));
      return context.json(examined.map(({ listing }) => listing));
    })
    .post('/runs', async (context) => {
      const { name, settings } = await jsonOf(context, startRequest);
      refuseModule(settings);
      if (name && isRunEntry(name) && RunFolder.holdsRun(runIndex.folder)) {
        throw new InputError(`${runIndex.folder} is itself a run, which needs the name ${name}; choose another.`);
      }
      const folder = name ? join(runIndex.folder, name) : RunFolder.freshName(runIndex.folder, settings);
      const model = settings.from && (await runIndex.model(settings.from.visionModel));
      await writing(folder, async () => {
        if (lstatSync(folder, { throwIfNoEntry: false })) {
          throw new InputError(`${folder} exists already; choose another name.`);
        }
        await mkdir(folder);
      });
      await RunFolder.create(folder, settings, { model }).catch(async (error: unknown) => {
        // A start that fails, as on a full disk, leaves its name free.
        await rm(folder, { recursive: true, force: true });
        throw error;
      });
      runners.start(folder);
      return context.json({ id: basename(folder) });
    })
    .get('/run', async (context) => {
      await runIndex.folderOf(idIn(context));
      const { listing, run } = await examine(idIn(context));
      const detail: RunDetail = { ...listing, generations: [], elites: run?.elites ?? [] };
      if (!run) return context.json(detail);
      detail.remadeFrom = await remadeFrom(run);
      await Promise.all([summariesOf(run), run.usual()]).then(
        ([generations, usual]) => Object.assign(detail, { generations, usual }),
        ({ message }: Error) => (detail.error ??= message),
      );
      return context.json(detail);
    })
    .post('/run/stop', async (context) => {
      const folder = await runIndex.folderOf(idIn(context));
      if (runners.has(folder)) await runners.stop(folder);
      else await askToStop((await runIndex.read(folder)).folder);
      return context.json({});
    })
    .post('/run/resume', async (context) => {
      const { generations } = await jsonOf(context, resumeRequest);
      const run = await runIndex.open(idIn(context));
      if (activityOf(run.folder)) throw new InputError(`${run.folder} is running already.`);
      const { obstacle, damage } = await healthOf(run);
      if (obstacle ?? damage) throw new InputError(obstacle ?? damage);
      runners.start(run.folder, generations);
      return context.json({});
    })
    .get('/run/report', async (context) => {
      const { folder } = await runIndex.open(idIn(context));
      return inScratch(async (scratch) => {
        const path = join(scratch, 'report.html');
        await pool.run('reportFile', [[folder], path]);
        return context.html(String(await readBytes(path)));
      });
    });
}
