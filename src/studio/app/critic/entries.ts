// The critic's pictures and their scores. The browser keeps them until they are cleared.
import { signal } from '@preact/signals';
import { clear, createStore, set, values } from 'idb-keyval';
import pMap from 'p-map';
import type { InkChoice } from '../../../critic/ink.js';
import { IMAGE_NAME, byName } from '../../../settings/file-names.js';
import type { Critique } from '../../protocol.js';
import { asPath } from '../parts/command.js';
import { goTo, place, without } from '../place.js';
import { address, ask } from '../server.js';
import { messageOf } from '../work.js';

export interface Entry {
  /** Its name, within any folder that it was dropped in. */
  path: string;
  file: File;
  /** Its place in the table. */
  order: number;
  critiques: Partial<Record<InkChoice, Critique>>;
}

const FILES_AT_ONCE = 3;

const store = createStore('critic', 'entries');
export const entries = signal((await values<Entry>(store)).sort((a, b) => a.order - b.order));

export function pathOf(file: File & { path?: string }): string {
  return (file.path ?? file.name).replace(/^\.?\//, '');
}

export async function clearEntries(): Promise<void> {
  entries.value = [];
  await clear(store);
}

/** A file that is named counts, whatever it is. In a folder, as for `measure`, only pictures that are not hidden do. */
function isWanted(path: string): boolean {
  return !path.includes('/') || (IMAGE_NAME.test(path) && !/\/\./.test(path));
}

/** Adds files to the table, in place of any with the same path, and shows it. */
export async function giveToCritic(files: File[]): Promise<void> {
  const first = (entries.value.at(-1)?.order ?? 0) + 1;
  const added = files
    .map((file) => ({ file, path: asPath(pathOf(file)) }))
    .filter(({ file }) => isWanted(pathOf(file)))
    .sort((a, b) => byName(a.path, b.path))
    .map((named, i): Entry => ({ ...named, order: first + i, critiques: {} }));
  if (added.length === 0) throw new Error('There is no picture in what was dropped.');
  const paths = new Set(added.map(({ path }) => path));
  entries.value = [...entries.value.filter(({ path }) => !paths.has(path)), ...added];
  const { view, query } = place.value;
  goTo('critic', view === 'critic' ? without(query, ['picked']) : {});
  await Promise.all(added.map((entry) => set(entry.path, entry, store)));
}

/** Measures the entries that have no scores for this ink, until `signal` aborts. */
export async function measureEntries(ink: InkChoice, signal: AbortSignal): Promise<void> {
  async function measure(entry: Entry): Promise<void> {
    if (signal.aborted) return;
    const { path, file } = entry;
    const { critique, isSound } = await ask<Critique>(address('/pictures/measure', { name: path, ink }), file).then(
      (critique) => ({ critique, isSound: true }),
      (error: unknown) => ({ critique: { row: { file: path, error: messageOf(error) } }, isSound: false }),
    );
    // Meanwhile it may have been removed, or measured for another ink.
    const at = entries.value.findIndex((each) => each.file === file);
    if (at < 0) return;
    const measured = { ...entries.value[at], critiques: { ...entries.value[at].critiques, [ink]: critique } };
    entries.value = entries.value.with(at, measured);
    if (isSound) await set(path, measured, store);
  }
  await pMap(
    entries.value.filter(({ critiques }) => !critiques[ink]),
    measure,
    { concurrency: FILES_AT_ONCE },
  );
}
