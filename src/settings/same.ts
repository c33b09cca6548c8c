import { InputError } from './errors.js';

/** Refuses to go on with work in `folder` under other settings than those that it began with, but for the `free` ones. */
export function requireSame(folder: string, begun: object, now: object, free: string[] = []): void {
  const [before, after] = [new Map(Object.entries(begun)), new Map(Object.entries(now))];
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    const [was, is] = [before.get(key), after.get(key)] as unknown[];
    if (free.includes(key) || JSON.stringify(was) === JSON.stringify(is)) continue;
    const words = (value: unknown): string =>
      typeof value === 'string' ? value : (JSON.stringify(value) ?? 'left out');
    const change =
      words(was).length + words(is).length > 140 ? `another "${key}"` : `"${key}" as ${words(was)}, not ${words(is)}`;
    throw new InputError(`${folder} began with ${change}; keep that, or start in another folder.`);
  }
}
