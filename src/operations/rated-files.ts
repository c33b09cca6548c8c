// The files that a taste is learnt from, each with its rating.
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { readRatings } from '../files/ratings.js';
import { isFolder } from '../files/files.js';
import { mean } from '../math/functions.js';
import { InputError, listOf } from '../settings/errors.js';
import { findImages } from './find-images.js';

const MOST_NAMED = 20;

export interface RatedFile {
  file: string;
  rating: number;
}

/** macOS spells accents in file names otherwise than people type them. */
const folded = (name: string): string => name.normalize().toLowerCase();

/** A function that finds the files that a name may mean: as it is spelt, in any case of letters, or without its ending. */
function finder(folder: string): (name: string) => Promise<string[]> {
  const listings = new Map<string, Promise<Map<string, string[]>[]>>();
  async function list(place: string): Promise<Map<string, string[]>[]> {
    const names = await readdir(place).catch(() => []);
    return [Map.groupBy(names, folded), Map.groupBy(names, (name) => folded(parse(name).name))];
  }
  async function find(path: string): Promise<string[]> {
    if (existsSync(path) || dirname(path) === path) return [path];
    const [place] = await find(dirname(path));
    if (place === undefined) return [];
    const [byName, byStem] = await listings.getOrInsertComputed(place, list);
    const wanted = folded(basename(path));
    return (byName.get(wanted) ?? byStem.get(wanted) ?? []).map((name) => join(place, name));
  }
  return (name) => find(resolve(folder, name.replaceAll('\\', '/')));
}

/** The pictures of a table, which lie in `folder` or beside it. One that is rated several times gets the mean. */
export async function ratedInTable(
  table: string,
  folder: string = dirname(table),
  columns?: string,
): Promise<RatedFile[]> {
  const find = finder(folder);
  const found: RatedFile[] = [];
  const missing = new Set<string>();
  for (const { name, rating } of await readRatings(table, columns)) {
    const files = await find(name);
    if (files.length > 1) throw new InputError(`${table} names ${name}, which could be ${listOf(files)}.`);
    if (files.length === 0) missing.add(name);
    else found.push({ file: files[0], rating });
  }
  if (missing.size > 0) {
    const more = missing.size > MOST_NAMED ? [`${missing.size - MOST_NAMED} more`] : [];
    const names = listOf([...missing.values().take(MOST_NAMED), ...more], 'and');
    throw new InputError(
      `${table} rates pictures that are not in ${resolve(folder)}: ${names}; --pictures names their folder.`,
    );
  }
  return Array.from(
    Map.groupBy(found, ({ file }) => file),
    ([file, rows]) => ({
      file,
      rating: mean(rows.map(({ rating }) => rating)),
    }),
  );
}

/** The pictures of one folder with a rating of 1, and those of another with 0. The first folder may lie in the second. */
export async function ratedInFolders(liked: string, others: string): Promise<RatedFile[]> {
  const rated = new Map<string, number>();
  for (const [folder, rating] of [
    [liked, 1],
    [others, 0],
  ] as const) {
    if (!isFolder(folder)) throw new InputError(`${folder} is not a folder of pictures.`);
    const files = (await findImages([resolve(folder)])).filter((file) => !rated.has(file));
    if (files.length === 0) throw new InputError(`${folder} has no pictures of its own.`);
    for (const file of files) rated.set(file, rating);
  }
  return Array.from(rated, ([file, rating]) => ({ file, rating }));
}
