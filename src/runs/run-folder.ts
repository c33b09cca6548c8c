import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type * as z from 'zod';
import type { PaintingPresetName } from '../creature/presets.js';
import { FITNESS_SIDE } from '../critic/fitness.js';
import type { Generation } from '../evolution/generations.js';
import { FUNCTION_WORDS, type ObjectiveFunction, isModule } from '../evolution/objective.js';
import { type EvolutionSettings, type evolutionSettings, gridOf, settleRun } from '../evolution/settings.js';
import { exportArtwork } from '../exports/export.js';
import { freshPath, isFolder, readJson, writeJson, writeWhole } from '../files/files.js';
import { holding } from '../files/lock.js';
import { removeDeadScratch } from '../files/scratch.js';
import { readVisionModel } from '../files/supplies.js';
import { Random } from '../math/random.js';
import type { Artwork } from '../recipe/draw.js';
import type { Elite } from '../search/archive.js';
import { placeOf } from '../search/grid.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { requireSame } from '../settings/same.js';
import { type VisionModel, packModel } from '../vision/model.js';
import { type Checkpoint, readCheckpoint, writeCheckpoint } from './checkpoints.js';
import {
  type Kept,
  type PaintingName,
  generationsKept,
  keepOnly,
  keepPainting,
  missingPaintings,
  readPainting,
  stemOf,
} from './kept-paintings.js';
import { appendResults, findResults, hasSecondGeneration, requireResults, restoreResults } from './results-table.js';
import { ENTRIES, holdsRun, refuseWhatIsThere, removeRun, requireRun, wayOn } from './run-entries.js';
import { type RunRecord, asStored, checkRecord, newRecord, storedSettings } from './run-record.js';
import { type Usual, readUsual } from './usual-record.js';

/** The settings of a new run. Its objective may be a function. */
export type RunSettings = Omit<z.input<typeof evolutionSettings>, 'objective'> & {
  preset?: PaintingPresetName;
  objective?: string | ObjectiveFunction;
};

function settingsOf(given: RunSettings): EvolutionSettings {
  return settleRun([
    { values: typeof given.objective === 'function' ? { ...given, objective: FUNCTION_WORDS } : given },
  ]);
}

function codeOf({ objective }: RunSettings): string | ObjectiveFunction | undefined {
  return typeof objective === 'function' || isModule(objective ?? '') ? objective : undefined;
}

export interface CreateOptions {
  /** By default, the shipped one. */
  model?: VisionModel;
  /** Replace a run that the folder holds. */
  force?: boolean;
}

/** A run on disk. docs/formats.md lists its files. */
export class RunFolder {
  checkpoint: Checkpoint | undefined;
  /** Names a damaged checkpoint that was passed over. */
  damage: string | undefined;
  /** The objective's function or module, if this program gave one with the settings. */
  objectiveCode: string | ObjectiveFunction | undefined;
  /** Throws unless this process is still the folder's writer. */
  private confirmHold: () => void = () => {};

  private constructor(
    readonly folder: string,
    public record: RunRecord,
  ) {}

  static holdsRun(folder: string): boolean {
    return holdsRun(folder);
  }

  /** A folder in `parent` that does not exist yet, named for a run with these settings. */
  static freshName(parent: string, { vision, seed }: EvolutionSettings): string {
    return freshPath(join(parent, `${vision}-${seed}`));
  }

  static async create(folder: string, given: RunSettings, options: CreateOptions = {}): Promise<RunFolder> {
    const settings = settingsOf(given);
    const model = options.model ?? (await readVisionModel());
    await refuseWhatIsThere(folder, model, options.force);
    const record = await newRecord(settings, model);
    return holding(folder, async () => {
      await refuseWhatIsThere(folder, model, options.force);
      await removeRun(folder);
      const run = new RunFolder(folder, record);
      run.objectiveCode = codeOf(given);
      await writeWhole(run.path('model'), packModel(model));
      await writeJson(run.path('run'), run.record);
      return run;
    });
  }

  static async open(folder: string): Promise<RunFolder> {
    await requireRun(folder);
    const path = join(folder, ENTRIES.run);
    const run = new RunFolder(folder, checkRecord(await readJson(path), path));
    await run.readCheckpoint();
    return run;
  }

  /** The run that a folder holds, if it has these settings, or else a new one. Only its total of generations may change. */
  static async openOrCreate(folder: string, given: RunSettings, options: CreateOptions = {}): Promise<RunFolder> {
    if (options.force || !RunFolder.holdsRun(folder)) return RunFolder.create(folder, given, options);
    const run = await RunFolder.open(folder);
    const settings = settingsOf(given);
    const { generations, ...rest } = asStored(settings);
    const visionModel = (options.model ?? (await readVisionModel())).hash;
    requireSame(folder, { ...run.settings, visionModel: run.modelHash }, { ...rest, visionModel }, ['generations']);
    run.objectiveCode = codeOf(given);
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
  get elites(): Omit<Elite, 'solution'>[] {
    return (this.checkpoint?.elites ?? []).map(({ cell, objective, generation, index }) => ({
      cell,
      objective,
      generation,
      index,
    }));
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

  /** A kept painting, from its stored marks. Without a generation, the best of the run. */
  async painting(generation?: number, kept: Kept = 'best'): Promise<Artwork> {
    if (!this.checkpoint) throw new InputError(`${this.folder} has no painting yet: no generation has finished.`);
    generation ??= this.checkpoint.best.generation;
    if (generation >= this.generationsDone) {
      throw new InputError(`${this.folder} has generations 0 to ${this.generationsDone - 1}, but not ${generation}.`);
    }
    return readPainting(this.path('paintings'), generation, kept);
  }

  /** What its best usually score. A run finds that when it finishes. */
  usual(): Promise<Usual | undefined> {
    return readUsual(this.folder, this.generationsDone);
  }

  /** The best painting in a cell of the map of styles, by its steps from 0 along each descriptor, or its number in `elites`. */
  async elite(which: number | [across: number, up: number]): Promise<Artwork> {
    const { generation, index } = this.eliteAt(which);
    return readPainting(this.path('paintings'), generation, index);
  }

  /** The entry of `elites` for a cell, which is given as for `elite`. */
  eliteAt(which: number | [across: number, up: number]): Omit<Elite, 'solution'> {
    const grid = gridOf(this.settings);
    if (!grid) throw new InputError(`${this.folder} keeps no map of styles, so it has no cell ${String(which)}.`);
    const place = typeof which === 'number' ? placeOf(grid, which) : which;
    const elite = this.elites.find(({ cell }) => placeOf(grid, cell).join() === place.join());
    if (!elite) {
      throw new InputError(
        `${this.folder} has no painting in cell ${place.join()}; its report shows which cells have one.`,
      );
    }
    return elite;
  }

  /** The paintings that it has kept, and whose files are gone. */
  lostPaintings(): Promise<PaintingName[]> {
    const ofGenerations = Array.from({ length: this.generationsDone }, (_, generation): PaintingName[] => [
      [generation, 'best'],
      [generation, 'sample'],
    ]);
    const ofCells = this.elites.map(({ generation, index }): PaintingName => [generation, index]);
    return missingPaintings(this.path('paintings'), [...ofGenerations.flat(), ...ofCells]);
  }

  /** Refuses a run whose files no longer agree with its checkpoint. It writes nothing. */
  async requireIntact(): Promise<void> {
    await this.matchResults();
    if (!this.checkpoint) return;
    const begun = check(storedSettings, this.checkpoint.settings, this.path('checkpoints'));
    requireSame(this.folder, begun, this.settings, [
      'generations',
      ...(this.settings.search === 'own' ? ['search'] : []),
    ]);
    await requireResults(this.folder, this.checkpoint.results);
    const lost = await this.lostPaintings();
    if (lost.length === 0) return;
    throw new InputError(
      `${this.folder} has lost ${lost.length} of its paintings, such as ${join(ENTRIES.paintings, stemOf(...lost[0]))}; ${wayOn(this.folder, 'them')}.`,
    );
  }

  /** Runs `work` as the folder's only writer, after undoing what an unfinished generation left. */
  async asWriter(work: () => Promise<void>, onStopRequest?: () => void): Promise<void> {
    await holding(
      this.folder,
      async (confirm) => {
        this.confirmHold = confirm;
        await this.readCheckpoint();
        await this.requireIntact();
        for (const folder of [this.folder, this.path('paintings'), this.path('checkpoints')].filter(isFolder)) {
          await removeDeadScratch(folder);
        }
        if (this.checkpoint) await this.writeBest(await this.painting());
        const aside = await restoreResults(this.folder, this.checkpoint?.results);
        if (aside) console.warn(`${this.path('results')} had been edited, so the edited table is now ${aside}.`);
        await work();
      },
      onStopRequest,
    );
  }

  async setGenerations(generations: number): Promise<void> {
    if (generations < this.generationsDone) {
      throw new InputError(
        `${this.folder} has done ${this.generationsDone} generations, so its total cannot be ${generations}.`,
      );
    }
    await this.amend({ ...this.record, settings: { ...this.settings, generations } });
  }

  /** Writes `run.json` anew if the record has changed. */
  async amend(record: RunRecord): Promise<void> {
    if (JSON.stringify(record) === JSON.stringify(this.record)) return;
    this.record = checkRecord(record, this.path('run'));
    await writeJson(this.path('run'), this.record);
  }

  /** Stores a finished generation, with the search's state after it. */
  async add(generation: Generation, search: Uint8Array): Promise<void> {
    const { number, candidates, leader, champion, elites } = generation;
    const keep = (which: Kept | number, artwork: Artwork): Promise<void> =>
      keepPainting(this.path('paintings'), number, which, artwork);
    this.confirmHold();
    const earlier = this.elites;
    const [results] = await Promise.all([
      appendResults(this.folder, generation, this.settings, this.checkpoint?.results),
      keep('best', candidates[leader]),
      keep('sample', Random.of(this.settings.seed, 'sample', number).pick(candidates)),
      champion.generation === number && this.writeBest(candidates[leader]),
      ...elites.filter((elite) => elite.generation === number).map(({ index }) => keep(index, candidates[index])),
    ]);
    const checkpoint = { generations: number + 1, settings: this.settings, results, best: champion, elites, search };
    await writeCheckpoint(this.path('checkpoints'), checkpoint);
    this.checkpoint = checkpoint;
    // The checkpoint before this one may yet be needed, and its paintings with it.
    if (elites.length > 0) await keepOnly(this.path('paintings'), [...earlier, ...elites], number);
  }

  /** If the table lacks its last generation, as in a copy that was made during the run, goes back to the checkpoint before. */
  async matchResults(): Promise<void> {
    if (!this.checkpoint || (await findResults(this.folder, this.checkpoint.results)) !== undefined) return;
    const { checkpoint } = await readCheckpoint(this.path('checkpoints'), this.generationsDone);
    if (checkpoint && (await findResults(this.folder, checkpoint.results)) !== undefined) this.checkpoint = checkpoint;
  }

  /** Whether files other than its checkpoints show that a generation was finished. A crash can leave part of the first. */
  private async showsFinishedGenerations(): Promise<boolean> {
    return (
      existsSync(this.path('report')) || generationsKept(this.path('paintings')) > 1 || hasSecondGeneration(this.folder)
    );
  }

  private async readCheckpoint(): Promise<void> {
    let { checkpoint, damage } = await readCheckpoint(this.path('checkpoints'));
    if (!checkpoint && (await this.showsFinishedGenerations())) {
      // Another process may have done those generations meanwhile.
      ({ checkpoint, damage } = await readCheckpoint(this.path('checkpoints')));
      if (!checkpoint) {
        throw new InputError(
          `${this.folder} has finished generations, but its checkpoints are missing; ${wayOn(this.folder, 'them')}.`,
        );
      }
    }
    if (damage && damage !== this.damage) console.warn(damage);
    [this.checkpoint, this.damage] = [checkpoint, damage];
  }

  /** As the critic saw it. */
  private writeBest({ recipe, drawing }: Artwork): Promise<void> {
    return exportArtwork({ recipe: { ...recipe, style: undefined }, drawing }, this.path('best'), {
      size: FITNESS_SIDE,
      force: true,
    });
  }
}
