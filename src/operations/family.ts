// A family of pictures in a folder, bred a brood at a time from somebody's picks.
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import {
  BROOD_SIZE,
  type BroodSettings,
  type Births,
  birthsFrom,
  broodSettings,
  firstBirths,
} from '../breeding/brood.js';
import type { Artist } from '../breeding/children.js';
import { learnFromPicks } from '../breeding/picks.js';
import type { Lesson } from '../critic/learning.js';
import { predictRating } from '../critic/taste.js';
import { readJson, refuseFileAsFolder, writeJson, writeWhole } from '../files/files.js';
import { holding } from '../files/lock.js';
import { MODEL_FILE, supplies } from '../files/supplies.js';
import { toStore } from '../recipe/draw.js';
import { requireEngine } from '../recipe/engine.js';
import { type Recipe, checkRecipe } from '../recipe/recipe.js';
import {
  type Brood,
  FAMILY_FORMAT,
  type FamilyRecord,
  MOST_BROODS,
  type Member,
  readFamily,
  writeFamily,
} from '../runs/family-record.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { drawSeed, oneOf, seed as seedSchema } from '../settings/fields.js';
import { SHIPPED_MODEL_HASH, packModel } from '../vision/model.js';
import { Pool } from '../workers/pool.js';
import { type Newborn, paintBrood } from './paint-brood.js';

/** How many of a brood the taste picks. */
const PICKS_BY_TASTE = 3;
const FIRST_MEMBER = '1-1';

export interface FamilyOptions {
  /** Threads to work on; by default, one a core. */
  workers?: number;
  /** Called as soon as a member's recipe and picture are in the folder. */
  onMember?: (member: Newborn) => void;
}

export interface BreedOptions extends Partial<BroodSettings>, FamilyOptions {
  /** Called once the picks are stored. */
  onStart?: () => void;
}

export class Family {
  /** Threads that are kept between broods, as the studio's are. Without them each brood starts its own. @internal */
  pool: Pool | undefined;
  private taught: { picks: string; lesson: Promise<Lesson | undefined> } | undefined;

  private constructor(
    readonly folder: string,
    public record: FamilyRecord,
  ) {}

  /**
   * A family of one picture, or of a mixture of an artist's presets, in a new or empty folder. `paint` then makes its first brood.
   * `modelFiles` is where a creature's own vision model may be.
   */
  static async create(
    folder: string,
    start: Recipe | Artist,
    { seed = drawSeed(), modelFiles }: { seed?: number; modelFiles?: string[] } = {},
  ): Promise<Family> {
    const recipe = typeof start === 'string' ? undefined : checkRecipe(start);
    const artist = recipe?.artist ?? check(oneOf(['creature', 'crabs']), start, 'The artist');
    if (recipe) requireEngine(recipe.engine, 'The recipe');
    const isOwnModel = recipe?.artist === 'creature' && recipe.visionModel !== SHIPPED_MODEL_HASH;
    const model = isOwnModel ? await supplies(modelFiles).visionModel(recipe.visionModel) : undefined;
    const family = new Family(folder, {
      format: FAMILY_FORMAT,
      artist,
      seed: check(seedSchema, seed, 'The seed'),
      isMixed: !recipe,
      broods: [{ picks: [], isByTaste: false, settings: broodSettings(artist).parse({}) }],
    });
    refuseFileAsFolder(folder);
    if (existsSync(folder) && (await readdir(folder)).length > 0) {
      throw new InputError(`${folder} is not empty, but a new family needs a folder of its own.`);
    }
    if (model) await writeWhole(join(folder, MODEL_FILE), packModel(model), false);
    if (recipe) await writeJson(family.path(FIRST_MEMBER, 'json'), toStore(recipe), false);
    await writeFamily(folder, family.record);
    return family;
  }

  static async open(folder: string): Promise<Family> {
    return new Family(folder, await readFamily(folder));
  }

  /** The members of the last brood that is finished. */
  get youngest(): Member[] {
    return this.record.broods.findLast(({ members }) => members)?.members ?? [];
  }

  /** A member's recipe, or its picture. */
  path(name: string, extension: 'json' | 'png'): string {
    return join(this.folder, `${name}.${extension}`);
  }

  async recipe(name: string): Promise<Recipe> {
    return checkRecipe(await readJson(this.path(name, 'json')), this.path(name, 'json'));
  }

  /** What the person's picks have taught. It has a taste once they can be predicted better than by chance. */
  lesson(): Promise<Lesson | undefined> {
    const { broods } = this.record;
    const picks = broods.flatMap((brood) => (brood.isByTaste ? [] : brood.picks));
    if (this.taught?.picks !== picks.join()) {
      const shown = broods.map(({ members = [] }) =>
        members.map(({ name, scores }) => ({ scores, isPicked: picks.includes(name) })),
      );
      const lesson = this.pool?.run('learnPicks', shown) ?? Promise.try(learnFromPicks, shown);
      this.taught = { picks: picks.join(), lesson };
    }
    return this.taught.lesson;
  }

  /** Paints the last brood, if it is not finished, and returns it. One that was interrupted comes out as it would have. */
  paint(options: FamilyOptions = {}): Promise<Member[]> {
    return this.asWriter(() => this.paintLast(options));
  }

  /** Breeds and paints the children of some members, from any broods. With `'taste'`, the taste picks from the youngest. */
  breed(picks: string[] | 'taste', { workers, onMember, onStart, ...given }: BreedOptions = {}): Promise<Member[]> {
    return this.asWriter(async () => {
      const settings = check(broodSettings(this.record.artist), given, 'The options');
      await this.paintLast({ workers });
      const { broods } = this.record;
      if (broods.length >= MOST_BROODS) {
        throw new InputError(
          `${this.folder} has ${MOST_BROODS} broods, which is the limit; start a new family from one of its members.`,
        );
      }
      const isByTaste = picks === 'taste';
      const brood: Brood = { picks: isByTaste ? await this.favourites() : this.checked(picks), isByTaste, settings };
      await Promise.all(brood.picks.map((name) => this.recipe(name)));
      await this.store([...broods, brood]);
      onStart?.();
      return this.paintLast({ workers, onMember });
    });
  }

  /** Picks in the family's own order, so that the order of picking makes no difference. */
  private checked(given: string[]): string[] {
    const names = this.record.broods.flatMap(({ members = [] }) => members.map(({ name }) => name));
    const picks = check(z.array(z.string()), given, 'The picks');
    const unknown = picks.find((name) => !names.includes(name));
    if (unknown !== undefined) throw new InputError(`${this.folder} has no member "${unknown}".`);
    const distinct = names.filter((name) => picks.includes(name));
    if (distinct.length > 0 && distinct.length <= BROOD_SIZE) return distinct;
    throw new InputError(`${distinct.length} are picked, but a brood has from 1 to ${BROOD_SIZE} parents.`);
  }

  private async favourites(): Promise<string[]> {
    const { taste } = (await this.lesson()) ?? {};
    if (!taste) throw new InputError('The picks have taught no taste yet; pick for a few more broods.');
    const ranked = this.youngest.toSorted((a, b) => predictRating(taste, b.scores) - predictRating(taste, a.scores));
    return this.checked(ranked.slice(0, PICKS_BY_TASTE).map(({ name }) => name));
  }

  private asWriter<T>(work: () => Promise<T>): Promise<T> {
    return holding(this.folder, async () => {
      this.record = await readFamily(this.folder);
      return work();
    });
  }

  private async store(broods: Brood[]): Promise<void> {
    await writeFamily(this.folder, { ...this.record, broods });
    this.record = { ...this.record, broods };
  }

  private async birthsOf({ picks, settings }: Brood): Promise<Births> {
    const { artist, isMixed, seed } = this.record;
    if (picks.length === 0) return firstBirths(isMixed ? artist : await this.recipe(FIRST_MEMBER), seed);
    return birthsFrom(
      await Promise.all(picks.map(async (name) => ({ name, recipe: await this.recipe(name) }))),
      settings,
    );
  }

  private async paintLast({ workers, onMember }: FamilyOptions): Promise<Member[]> {
    const { broods, seed } = this.record;
    const last = broods.at(-1)!;
    if (last.members) return last.members;
    const births = await this.birthsOf(last);
    await using own = this.pool ? undefined : new Pool(workers);
    const members = await paintBrood({
      seed,
      number: broods.length,
      births,
      pool: this.pool ?? own!,
      modelFiles: [join(this.folder, MODEL_FILE)],
      taste: async () => (last.settings.screen ? (await this.lesson())?.taste : undefined),
      keep: async (member, recipe, png) => {
        await Promise.all([
          writeJson(this.path(member.name, 'json'), recipe),
          writeWhole(this.path(member.name, 'png'), png),
        ]);
        onMember?.(member);
      },
    });
    await this.store(broods.with(-1, { ...last, members }));
    return members;
  }
}
