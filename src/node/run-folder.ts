import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import type * as z from 'zod';
import { FITNESS_SIDE } from '../critic/fitness.js';
import { type Generation, fittest } from '../evolution/generations.js';
import { isModule } from '../evolution/objective.js';
import { type EvolutionSettings, evolutionSettings } from '../evolution/settings.js';
import { Random } from '../math/random.js';
import type { Artwork } from '../recipe/draw.js';
import { ENGINE, engineVersion } from '../recipe/engine.js';
import { modelHash } from '../recipe/recipe.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { formatVersion, group } from '../settings/fields.js';
import { requireSame } from '../settings/same.js';
import { type VisionModel, packModel } from '../vision/model.js';
import { type Checkpoint, readCheckpoint, writeCheckpoint } from './checkpoints.js';
import { exportArtwork } from './exports/export.js';
import { readJson, refuseFileAsFolder, refuseToOverwrite, removeHalfWritten, writeJson, writeWhole } from './files.js';
import { type Kept, keepPainting, readPainting } from './kept-paintings.js';
import { holding } from './lock.js';
import { hashModule, loadObjective } from './objective-module.js';
import { appendResults, startResults, trimResults } from './results-table.js';
import { MODEL_FILE, readVisionModel } from './supplies.js';

const FORMAT = 1;
const ENTRIES = {
  run: 'run.json',
  results: 'results.csv',
  best: 'best.png',
  report: 'report.html',
  model: MODEL_FILE,
  checkpoints: 'checkpoints',
  paintings: 'paintings',
};

const runSchema = group({
  format: formatVersion(FORMAT),
  engine: engineVersion,
  settings: evolutionSettings,
  visionModel: modelHash,
  /** The hash of the user's own objective, whose path is stored relative to the folder. */
  objectiveModule: modelHash.optional(),
});

interface CreateOptions {
  /** By default, the shipped one. */
  model?: VisionModel;
  /** Replace a run that the folder holds. */
  force?: boolean;
}

/** A run on disk. docs/formats.md lists its files. */
export class RunFolder {
  checkpoint: Checkpoint | undefined;
  private damage: string | undefined;

  private constructor(
    readonly folder: string,
    private record: z.output<typeof runSchema>,
  ) {}

  static holdsRun(folder: string): boolean {
    return existsSync(join(folder, ENTRIES.run));
  }

  /** A folder in `parent` that does not exist yet, named for a run with these settings. */
  static freshName(parent: string, { vision, seed }: EvolutionSettings): string {
    const first = join(parent, `${vision}-${seed}`);
    let folder = first;
    for (let copy = 2; existsSync(folder); copy++) folder = `${first}-${copy}`;
    return folder;
  }

  static async create(
    folder: string,
    given: z.input<typeof evolutionSettings>,
    options: CreateOptions = {},
  ): Promise<RunFolder> {
    const settings = check(evolutionSettings, given, 'The settings');
    const model = options.model ?? (await readVisionModel());
    const paths = Object.values(ENTRIES).map((name) => join(folder, name));
    // A start that was killed may have left this very model, and nothing else.
    const modelPath = join(folder, ENTRIES.model);
    const ownModel = await readVisionModel(modelPath).then(
      ({ hash }) => hash === model.hash && modelPath,
      () => false,
    );
    const refuseWhatIsThere = (): void => {
      refuseFileAsFolder(folder);
      if (RunFolder.holdsRun(folder) && !options.force) {
        throw new InputError(
          `${folder} already holds a run; resume it, choose another folder, or add --force to replace it.`,
        );
      }
      // Another program's folder may have a run.json too. Its own folders are never removed.
      const isOurs = RunFolder.holdsRun(folder) && existsSync(modelPath);
      if (!isOurs) for (const path of paths) refuseToOverwrite(path, options.force || path === ownModel);
    };
    refuseWhatIsThere();
    const objectiveModule = isModule(settings.objective) ? await hashModule(settings.objective) : undefined;
    if (objectiveModule) {
      await loadObjective(settings.objective);
      settings.objective = relative(folder, settings.objective);
    }
    return holding(folder, async () => {
      refuseWhatIsThere();
      for (const path of paths) await rm(path, { recursive: true, force: true });
      const run = new RunFolder(folder, {
        format: FORMAT,
        engine: ENGINE,
        settings,
        visionModel: model.hash,
        objectiveModule,
      });
      await writeWhole(run.path('model'), packModel(model));
      await writeJson(run.path('run'), run.record);
      return run;
    });
  }

  static async open(folder: string): Promise<RunFolder> {
    if (!RunFolder.holdsRun(folder)) throw new InputError(`${folder} is not a run folder: it has no ${ENTRIES.run}.`);
    const path = join(folder, ENTRIES.run);
    const run = new RunFolder(folder, check(runSchema, await readJson(path), path));
    await run.readCheckpoint();
    return run;
  }

  /** The run that a folder holds, if it has these settings, or else a new one. Only its total of generations may change. */
  static async openOrCreate(
    folder: string,
    given: z.input<typeof evolutionSettings>,
    options: CreateOptions = {},
  ): Promise<RunFolder> {
    if (options.force || !RunFolder.holdsRun(folder)) return RunFolder.create(folder, given, options);
    const run = await RunFolder.open(folder);
    const { generations, objective, ...rest } = check(evolutionSettings, given, 'The settings');
    requireSame(
      folder,
      { ...run.settings, visionModel: run.modelHash },
      {
        ...rest,
        objective: isModule(objective) ? relative(folder, objective) : objective,
        visionModel: (options.model ?? (await readVisionModel())).hash,
      },
    );
    if (generations !== run.settings.generations) await run.asWriter(() => run.setGenerations(generations));
    return run;
  }

  get settings(): EvolutionSettings {
    return this.record.settings;
  }

  get engine(): number {
    return this.record.engine;
  }

  get modelHash(): string {
    return this.record.visionModel;
  }

  get objectiveHash(): string | undefined {
    return this.record.objectiveModule;
  }

  get generationsDone(): number {
    return this.checkpoint?.generations ?? 0;
  }

  path(entry: keyof typeof ENTRIES): string {
    return join(this.folder, ENTRIES[entry]);
  }

  async visionModel(): Promise<VisionModel> {
    const model = await readVisionModel(this.path('model'));
    if (model.hash !== this.record.visionModel) {
      throw new InputError(`${this.path('model')} is not the vision model that this run began with.`);
    }
    return model;
  }

  /** The file of the run's own objective, if it has one. One that has changed is refused. */
  async objectiveModule(): Promise<string | undefined> {
    if (!isModule(this.settings.objective)) return undefined;
    const path = resolve(this.folder, this.settings.objective);
    if ((await hashModule(path)) !== this.record.objectiveModule) {
      throw new InputError(
        `${path}, or a file that it imports, has changed since this run began; put it back, or start a new run.`,
      );
    }
    return path;
  }

  /** A kept painting, from its stored marks. Without a generation, the best of the run. */
  async painting(generation?: number, kept: Kept = 'best'): Promise<Artwork> {
    if (!this.checkpoint) throw new InputError(`${this.folder} has no painting yet: no generation has finished.`);
    generation ??= this.checkpoint.best.generation;
    if (generation >= this.generationsDone) {
      throw new InputError(`${this.folder} has generations 0 to ${this.generationsDone - 1}, but not ${generation}.`);
    }
    return readPainting(this.path('paintings'), generation, kept);
  }

  /** Runs `work` as the folder's only writer, after undoing what an unfinished generation left. */
  async asWriter(work: () => Promise<void>): Promise<void> {
    await holding(this.folder, async () => {
      await this.readCheckpoint();
      await removeHalfWritten(Object.values(ENTRIES).map((name) => join(this.folder, name)));
      if (this.checkpoint) {
        requireSame(this.folder, this.checkpoint.settings, {
          ...this.settings,
          generations: this.checkpoint.settings.generations,
        });
        await trimResults(this.path('results'), this.checkpoint.results);
        await this.writeBest(await this.painting());
      } else await startResults(this.path('results'));
      await work();
    });
  }

  async setGenerations(generations: number): Promise<void> {
    if (generations < this.generationsDone) {
      throw new InputError(
        `${this.folder} has done ${this.generationsDone} generations, so its total cannot be ${generations}.`,
      );
    }
    this.record = check(runSchema, { ...this.record, settings: { ...this.settings, generations } }, this.path('run'));
    await writeJson(this.path('run'), this.record);
  }

  /** Stores a finished generation, with the search's state after it. */
  async add(generation: Generation, search: Uint8Array): Promise<void> {
    const { number, candidates } = generation;
    const leader = fittest(candidates);
    const sample = Random.of(this.settings.seed, 'sample', number).pick(candidates);
    const contender = { generation: number, objective: leader.objective };
    const best = fittest([this.checkpoint?.best ?? contender, contender]);
    const [results] = await Promise.all([
      appendResults(this.path('results'), generation, this.checkpoint?.results),
      keepPainting(this.path('paintings'), number, 'best', leader),
      keepPainting(this.path('paintings'), number, 'sample', sample),
      best === contender && this.writeBest(leader),
    ]);
    const checkpoint = { generations: number + 1, settings: this.settings, results, best, search };
    await writeCheckpoint(this.path('checkpoints'), checkpoint);
    this.checkpoint = checkpoint;
  }

  private async readCheckpoint(): Promise<void> {
    const { checkpoint, damage } = await readCheckpoint(this.path('checkpoints'));
    if (damage && damage !== this.damage) console.warn(damage);
    [this.checkpoint, this.damage] = [checkpoint, damage];
  }

  private writeBest(artwork: Artwork): Promise<void> {
    return exportArtwork(artwork, this.path('best'), { size: FITNESS_SIDE, force: true });
  }
}
