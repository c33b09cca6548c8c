// The pictures that were dropped. They stay while the user visits other views.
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

/** Files that are sent at one time. */
const LANES = 3;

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
  const waiting = added.values();
  replace([...entries, ...added]);
  const lanes = Array.from({ length: LANES }, async () => {
    for (const entry of waiting) {
      if (!entries.includes(entry)) continue;
      const { name } = entry.file;
      entry.critique = await ask<Critique>(address('/pictures/measure', { name, ink }), entry.file).catch((error) => ({
        row: { file: name, error: messageOf(error) },
      }));
      replace([...entries]);
    }
  });
  await Promise.all(lanes);
  return added;
}
