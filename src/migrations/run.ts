// Runs of formats 1 to 3, in today's terms. Settings that they lack take their defaults, but for `roaming`.
import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { HEXAPOD } from '../creature/body/bodies.js';
import { genomeSchema } from '../creature/body/genome.js';
import type { Creature } from '../creature/rollout.js';
import { checkPacked } from '../settings/check.js';
import { bytes } from '../settings/fields.js';

/** Before format 3, an archive search did not roam. */
export function upgradeSettings(stored: unknown): unknown {
  return (stored as { search?: unknown } | null)?.search === 'archive' ? { roaming: 0, ...(stored as object) } : stored;
}

/** In formats 2 and 3 the built-in search was one piece, which kept the elites' creatures itself. */
const wholeSearch = z.object({
  generation: z.number(),
  body: genomeSchema,
  cma: bytes,
  remembered: z.array(bytes),
  thresholds: bytes.optional(),
  elites: z.array(z.object({ cell: z.number(), body: genomeSchema, weights: z.array(z.number()) })),
  course: z.unknown().optional(),
});

/** The built-in search's saved state as a state of parts, and the creatures that it held for each cell. */
export function upgradeSearch(saved: Uint8Array): { search: Uint8Array; creatures: Map<number, Creature> } {
  const source = 'The saved search';
  const { format } = checkPacked(z.object({ format: z.number() }), saved, source);
  if (format > 3) return { search: saved, creatures: new Map() };
  // In format 1 the state was CMA-ES's alone, for the hexapod.
  const { generation, body, cma, remembered, thresholds, elites, course }: z.output<typeof wholeSearch> =
    format === 1
      ? { generation: 0, body: HEXAPOD, cma: saved, remembered: [], elites: [] }
      : checkPacked(wholeSearch, saved, source);
  const pack = (value: unknown): Uint8Array => encode(value, { ignoreUndefined: true });
  const rankers = { improvement: pack({ thresholds }), direction: course && pack(course), novelty: pack(remembered) };
  return {
    search: pack({ format: 4, generation, optimiser: pack({ body, cma }), rankers }),
    creatures: new Map(elites.map(({ cell, ...creature }) => [cell, creature])),
  };
}

/** Up to format 3, an audition's short painting could be the champion. It then counts as none. */
export function isShort(
  champion: { settings: { seconds: number } },
  run: { seconds: number; audition?: number },
): boolean {
  return run.audition !== undefined && champion.settings.seconds < run.seconds;
}
