import * as z from 'zod';
import { LARGEST_SEED } from '../settings/fields.js';

const MOST_SEEDS = 1000;

/** Reads `1-10`, `3,5,8` or a mixture. */
function readSeeds(text: string): number[] | undefined {
  const spans = text.split(',').map((span) => /^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$/.exec(span));
  const seeds = new Set<number>();
  for (const span of spans) {
    const [first, last] = [Number(span?.[1]), Number(span?.[2] ?? span?.[1])];
    if (!(first <= last && last <= LARGEST_SEED && seeds.size + last - first < MOST_SEEDS)) return undefined;
    for (let seed = first; seed <= last; seed++) seeds.add(seed);
  }
  return [...seeds];
}

export const seedList: z.ZodType<number[], string> = z
  .string()
  .refine(readSeeds, { error: `up to ${MOST_SEEDS} seeds, such as 1-10 or 3,5,8` })
  .transform((text) => readSeeds(text) ?? []);
