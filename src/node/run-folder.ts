import { join } from 'node:path';
import type * as z from 'zod';
import { FITNESS_SIDE } from '../critic/fitness.js';
import { placeOf } from '../evolution/descriptors.js';
import { bestOfEachCell, findingOf } from '../search/archive.js';
import { type Generation, fittest, leaderOf } from '../evolution/generations.js';
import { isModule } from '../evolution/objective.js';
import { type EvolutionSettings, type evolutionSettings, gridOf, settingsForRun } from '../evolution/settings.js';
import { Random } from '../math/random.js';
import type { Artwork } from '../recipe/draw.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { requireSame } from '../settings/same.js';
import { type VisionModel, packModel } from '../vision/model.js';
import { type Checkpoint, readCheckpoint, writeCheckpoint } from './checkpoints.js';
import { exportArtwork } from './exports/export.js';
import { freshPath, isFolder, readJson, writeJson, writeWhole } from './files.js';
import { type Kept, keepOnly, keepPainting, readPainting } from './kept-paintings.js';
import { holding } from './lock.js';
import { hashModule, hashModuleAsInFormat3 } from './objective-module.js';
import { appendResults, findResults, restoreResults } from './results-table.js';
import { ENTRIES, holdsRun, refuseWhatIsThere, removeRun } from './run-entries.js';
import { type RunRecord, asStored, newRecord, recordSchema } from './run-record.js';
import { removeDeadScratch } from './scratch.js';
import { readVisionModel } from './supplies.js';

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
  /** The file of its objective module, once the calling program has named it. */
  private module: string | undefined;
  /** Throws unless this process is still the folder's writer. */
  private confirmHold: () => void = () => {};

  private constructor(
    readonly folder: string,
    private record: RunRecord,
  ) {}

  static holdsRun(folder: string): boolean {
    return holdsRun(folder);
  }

  /** A folder in `parent` that does not exist yet, named for a run with these settings. */
  static freshName(parent: string, { vision, seed }: EvolutionSettings): string {
    return freshPath(join(parent, `${vision}-${seed}`));
  }

  static async create(
    folder: string,
    given: z.input<typeof evolutionSettings>,
    options: CreateOptions = {},
  ): Promise<RunFolder> {
    const settings = settingsForRun(given);
    const model = options.model ?? (await readVisionModel());
    await refuseWhatIsThere(folder, model, options.force);
    const record = await newRecord(settings, model);
    return holding(folder, async () => {
      await refuseWhatIsThere(folder, model, options.force);
      await removeRun(folder);
      const run = new RunFolder(folder, record);
      if (record.objectiveModule) run.module = settings.objective;
      await writeWhole(run.path('model'), packModel(model));
      await writeJson(run.path('run'), run.record);
      return run;
    });
  }

  static async open(folder: string): Promise<RunFolder> {
    if (!RunFolder.holdsRun(folder)) throw new InputError(`${folder} is not a run folder: it has no ${ENTRIES.run}.`);
    const path = join(folder, ENTRIES.run);
    const run = new RunFolder(folder, check(recordSchema, await readJson(path), path));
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
    const settings = settingsForRun(given);
    const { generations, ...rest } = asStored(settings);
    const visionModel = (options.model ?? (await readVisionModel())).hash;
    requireSame(folder, { ...run.settings, visionModel: run.modelHash }, { ...rest, visionModel }, ['generations']);
    if (isModule(settings.objective)) run.module = settings.objective;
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

  /** The best painting of each cell of its map of styles. */
  get elites(): Checkpoint['elites'] {
    return this.checkpoint?.elites ?? [];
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

  /** The file of the run's objective module, if it has one. The calling program must name it, and it must be unchanged. */
  async objectiveModule(path: string | undefined = this.module): Promise<string | undefined> {
    const { objective } = this.settings;
    if (!isModule(objective)) {
      if (path === undefined) return undefined;
      throw new InputError(`${this.folder} began with the objective ${objective}, so it takes no module.`);
    }
    if (path === undefined) {
      throw new InputError(
        `${this.folder} has the module ${objective} as its objective, but code is run only if you name it; if you trust it, give its path with --objective.`,
      );
    }
    const [begun, objectiveModule] = [this.record.objectiveModule, await hashModule(path)];
    if (objectiveModule === begun) return path;
    if ((await hashModuleAsInFormat3(path)) !== begun) {
      throw new InputError(
        `${path}, or a file that it loads, has changed since this run began; put it back, or start a new run.`,
      );
    }
    this.record = { ...this.record, objectiveModule };
    await holding(this.folder, () => writeJson(this.path('run'), this.record));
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

  /** The best painting in a cell of the map of styles, by its steps from 0 along each descriptor, or its number in `elites`. */
  async elite(which: number | [across: number, up: number]): Promise<Artwork> {
    const grid = gridOf(this.settings);
    if (!grid) throw new InputError(`${this.folder} keeps no map of styles, so it has no cell ${String(which)}.`);
    const place = typeof which === 'number' ? placeOf(grid, which) : which;
    const elite = this.elites.find(({ cell }) => placeOf(grid, cell).join() === place.join());
    if (!elite) {
      throw new InputError(
        `${this.folder} has no painting in cell ${place.join()}; its report shows which cells have one.`,
      );
    }
    return readPainting(this.path('paintings'), elite.generation, elite.index);
  }

  /** Runs `work` as the folder's only writer, after undoing what an unfinished generation left. */
  async asWriter(work: () => Promise<void>): Promise<void> {
    await holding(this.folder, async (confirm) => {
      this.confirmHold = confirm;
      await this.readCheckpoint();
      await this.matchResults();
      for (const folder of [this.folder, this.path('paintings'), this.path('checkpoints')].filter(isFolder)) {
        await removeDeadScratch(folder);
      }
      if (this.checkpoint) {
        const begun = check(recordSchema.shape.settings, this.checkpoint.settings, this.path('checkpoints'));
        requireSame(this.folder, begun, this.settings, ['generations']);
        await this.writeBest(await this.painting());
      }
      const aside = await restoreResults(this.folder, this.checkpoint?.results);
      if (aside) console.warn(`${this.path('results')} had been edited, so the edited table is now ${aside}.`);
      await work();
    });
  }

  async setGenerations(generations: number): Promise<void> {
    if (generations < this.generationsDone) {
      throw new InputError(
        `${this.folder} has done ${this.generationsDone} generations, so its total cannot be ${generations}.`,
      );
    }
    this.record = check(
      recordSchema,
      { ...this.record, settings: { ...this.settings, generations } },
      this.path('run'),
    );
    await writeJson(this.path('run'), this.record);
  }

  /** Stores a finished generation, with the search's state after it. */
  async add(generation: Generation, search: Uint8Array): Promise<void> {
    const { number, candidates } = generation;
    this.confirmHold();
    const leader = leaderOf(candidates, this.settings);
    const sample = Random.of(this.settings.seed, 'sample', number).pick(candidates);
    const contender = { generation: number, objective: leader.objective };
    const best = fittest([(await this.wholeBest()) ?? contender, contender]);
    const grid = gridOf(this.settings);
    const earlier = this.elites;
    const found = candidates.flatMap((candidate, index) => {
      const finding = grid && findingOf(grid, candidate);
      return finding ? { ...finding, generation: number, index } : [];
    });
    const elites = bestOfEachCell([...earlier, ...found]);
    const [results] = await Promise.all([
      appendResults(this.folder, generation, this.settings, this.checkpoint?.results),
      keepPainting(this.path('paintings'), number, 'best', leader),
      keepPainting(this.path('paintings'), number, 'sample', sample),
      best === contender && this.writeBest(leader),
      ...elites
        .filter((elite) => elite.generation === number)
        .map(({ index }) => keepPainting(this.path('paintings'), number, index, candidates[index])),
    ]);
    const checkpoint = { generations: number + 1, settings: this.settings, results, best, elites, search };
    await writeCheckpoint(this.path('checkpoints'), checkpoint);
    this.checkpoint = checkpoint;
    // The checkpoint before this one may yet be needed, and its paintings with it.
    if (grid) await keepOnly(this.path('paintings'), [...earlier, ...elites], number);
  }

  /** If the table lacks its last generation, as in a copy that was made during the run, goes back to the checkpoint before. */
  async matchResults(): Promise<void> {
    if (!this.checkpoint || (await findResults(this.folder, this.checkpoint.results)) !== undefined) return;
    const { checkpoint } = await readCheckpoint(this.path('checkpoints'), this.generationsDone);
    if (checkpoint && (await findResults(this.folder, checkpoint.results)) !== undefined) this.checkpoint = checkpoint;
  }

  /** Up to format 3, an audition's short painting could be the best. The next whole one takes its place. */
  private async wholeBest(): Promise<Checkpoint['best'] | undefined> {
    if (!this.checkpoint || !this.settings.audition) return this.checkpoint?.best;
    const { settings } = (await this.painting()).recipe as CreatureRecipe;
    return settings.seconds === this.settings.seconds ? this.checkpoint.best : undefined;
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
