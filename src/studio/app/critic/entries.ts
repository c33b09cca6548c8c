// The pictures that were dropped. They stay while the user visits other views.
import pMap from 'p-map';
import { useEffect, useState } from 'preact/hooks';
import type { InkChoice } from '../../../critic/ink.js';
import type { Critique } from '../../protocol.js';
import { address, ask } from '../server.js';
import { messageOf } from '../work.js';

export interface Entry {
  id: number;
  file: File;
  ink: InkChoice;
  /** Absent while it is being measured. */
  critique?: Critique;
}

const FILES_AT_ONCE = 3;

let entries: Entry[] = [];
let count = 0;
let onChange: ((entries: Entry[]) => void) | undefined;

function replace(changed: Entry[]): void {
  entries = changed;
  onChange?.(entries);
}

export function useEntries(): Entry[] {
  const [, setEntries] = useState(entries);
  useEffect(() => {
    onChange = setEntries;
    return () => (onChange = undefined);
  }, []);
  return entries;
}

export function clearEntries(): void {
  replace([]);
}

export async function addFiles(files: File[], ink: InkChoice): Promise<Entry[]> {
  const added = files.map((file): Entry => ({ id: count++, file, ink }));
  replace([...entries, ...added]);
  async function send(entry: Entry): Promise<void> {
    if (!entries.includes(entry)) return;
    const { name } = entry.file;
    entry.critique = await ask<Critique>(address('/pictures/measure', { name, ink }), entry.file).catch((error) => ({
      row: { file: name, error: messageOf(error) },
    }));
    replace([...entries]);
  }
  await pMap(added, send, { concurrency: FILES_AT_ONCE });
  return added;
}
