// Which setting wins: a preset, then a file, then flags or a caller's own values.
import type * as z from 'zod';
import { check, namer } from './check.js';

/** Settings from one source. `source` names them in errors, as for `check`. */
export interface Layer {
  values: object | undefined;
  source?: string | ((path: string) => string);
}

/** The checked settings of some layers, of which a later one wins. A value of `undefined` is not given. */
export function settle<T>(schema: z.ZodType<T>, layers: Layer[]): T {
  const given = layers.map(({ values = {} }) => Object.entries(values).filter(([, value]) => value !== undefined));
  return check(schema, Object.fromEntries(given.flat()), (path) => {
    const winner = given.findLastIndex((entries) => entries.some(([key]) => key === path.split('.')[0]));
    return namer(layers[winner]?.source ?? layers.at(-1)?.source ?? 'The settings')(path);
  });
}
