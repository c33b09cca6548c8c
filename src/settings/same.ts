import { InputError } from './errors.js';

/** Refuses to go on with work in `folder` under other settings than those that it began with. */
export function requireSame(folder: string, begun: object, now: object): void {
  const values = new Map(Object.entries(now));
  for (const [key, value] of Object.entries(begun)) {
    if (!values.has(key) || values.get(key) === value) continue;
    throw new InputError(
      `${folder} began with "${key}" as ${value}, not ${values.get(key)}; keep that, or start in another folder.`,
    );
  }
}
