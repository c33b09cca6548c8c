import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ENTRIES } from '../../runs/run-entries.js';

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A text that changes whenever a run's files do. Its paintings are many, so only their coming and going counts. */
export function stampOf(folder: string): string {
  const checkpoints = orNothing(() => readdirSync(join(folder, ENTRIES.checkpoints))) ?? [];
  const names = ['.', ...Object.values(ENTRIES), ...checkpoints.map((name) => join(ENTRIES.checkpoints, name))];
  return names
    .map((name) => orNothing(() => lstatSync(join(folder, name))))
    .map((stats) => stats && `${stats.ino} ${stats.size} ${stats.ctimeMs}`)
    .join();
}
