import { existsSync } from 'node:fs';
import { lstat, mkdir, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Artist } from '../../breeding/children.js';
import { freshPath, isFolder, reading, writing } from '../../files/files.js';
import { Family, type FamilyOptions } from '../../operations/family.js';
import type { Newborn } from '../../operations/paint-brood.js';
import { paintingRecipe } from '../../recipe/painting.js';
import type { Recipe } from '../../recipe/recipe.js';
import { FAMILY_FILE } from '../../runs/family-record.js';
import { InputError } from '../../settings/errors.js';
import { byName } from '../../settings/file-names.js';
import type { Pool } from '../../workers/pool.js';
import type { FamilyDetail } from '../protocol.js';

/** A family that the studio has opened, and its work on it. */
interface Opened {
  family: Family;
  /** The members of the unfinished brood that are painted. */
  newborn: Newborn[];
  /** Tells the file that its record was read from, which another program may have replaced since. */
  stamp?: string;
  work?: Promise<void>;
  error?: string;
}

/** Refuses a symbolic link, which could lead out of the runs folder. */
export async function requirePlain(path: string): Promise<string> {
  if (!(await reading(path, lstat)).isSymbolicLink()) return path;
  throw new InputError(`${path} is a link, and the studio follows none; put a copy in its place.`);
}

/** The families in the runs folder. They are bred on the studio's own threads, which are warm. */
export class Families {
  private readonly folder: string;
  private readonly opened: Map<string, Opened> = new Map();
  private isWarm: boolean = false;

  constructor(
    runs: string,
    private readonly pool: Pool,
  ) {
    this.folder = join(runs, 'families');
  }

  /** A thread's first picture takes several times as long as the next, so each paints one while the user is still choosing. */
  warmUp(): void {
    if (this.isWarm) return;
    this.isWarm = true;
    const task = { recipe: paintingRecipe({ preset: 'enso', seed: 1 }), modelFiles: [] };
    for (let thread = 0; thread < this.pool.size; thread++) this.pool.run('paintMember', task).catch(() => {});
  }

  async names(): Promise<string[]> {
    if (!isFolder(this.folder)) return [];
    const entries = await reading(await requirePlain(this.folder), (path) => readdir(path, { withFileTypes: true }));
    const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
    return names.filter((name) => existsSync(join(this.folder, name, FAMILY_FILE))).sort(byName);
  }

  /** Starts a family in a new folder, and returns that folder's name. */
  async create(stem: string, start: Recipe | Artist, options: Parameters<typeof Family.create>[2]): Promise<string> {
    const folder = freshPath(join(this.folder, stem));
    await writing(folder, () => mkdir(folder));
    await Family.create(folder, start, options);
    return basename(folder);
  }

  async open(name: string): Promise<Family> {
    return (await this.find(name)).family;
  }

  async detail(name: string): Promise<FamilyDetail> {
    const { family, newborn, work, error } = await this.find(name);
    const { artist, seed, broods } = family.record;
    return {
      folder: family.folder,
      artist,
      seed,
      broods: broods.map(({ members, ...brood }, index) => ({
        ...brood,
        members: (members ?? newborn.filter((member) => parseInt(member.name) === index + 1)).map(
          ({ name, parents, isScreened }) => ({ name, parents, isScreened }),
        ),
        isFinished: members !== undefined,
      })),
      isBusy: work !== undefined,
      error,
    };
  }

  /** Does some work after any that is in hand. It resolves when the work says that it has begun, and the rest goes on unseen. */
  async begin(
    name: string,
    job: (family: Family, options: FamilyOptions & { onStart: () => void }) => Promise<unknown>,
  ): Promise<void> {
    const opened = await this.find(name);
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    let hasBegun = false;
    const onStart = (): void => ((hasBegun = true), resolve());
    const before = opened.work;
    const work = (async () => {
      await before;
      [opened.newborn, opened.error] = [[], undefined];
      await job(opened.family, { onStart, onMember: (member) => opened.newborn.push(member) });
    })()
      .catch((error: Error) => (hasBegun ? void (opened.error = error.message) : reject(error)))
      .finally(() => opened.work === work && (opened.work = undefined));
    opened.work = work;
    return promise;
  }

  private async find(name: string): Promise<Opened> {
    const known = this.opened.get(name);
    // The page asks often while a brood is painted, and only this studio can change the family then.
    if (known?.work) return known;
    if (!(await this.names()).includes(name)) throw new InputError(`${this.folder} has no family named "${name}".`);
    const folder = join(this.folder, name);
    const { ino, size, ctimeMs } = await reading(await requirePlain(join(folder, FAMILY_FILE)), lstat);
    const stamp = [ino, size, ctimeMs].join();
    // A tree asks for every member's picture, so the record is read again only once it has changed.
    if (known?.stamp === stamp) return known;
    const family = Object.assign(await Family.open(folder), { pool: this.pool });
    const opened = this.opened.getOrInsert(name, { family, newborn: [] });
    if (!opened.work) [opened.family.record, opened.stamp] = [family.record, stamp];
    return opened;
  }
}
