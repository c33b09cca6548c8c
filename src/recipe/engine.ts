import type * as z from 'zod';
import { InputError } from '../settings/errors.js';
import { wholeNumber } from '../settings/fields.js';

/** Raise this with any change that makes a recipe give other marks. */
export const ENGINE = 1;

export const engineVersion: z.ZodNumber = wholeNumber(1, 1_000_000);

/** Refuses work that was begun by an engine which gives other marks. */
export function requireEngine(engine: number, source: string): void {
  if (engine !== ENGINE) {
    throw new InputError(
      `${source} was made by engine ${engine}, and this is engine ${ENGINE}, which would not give the same marks.`,
    );
  }
}
