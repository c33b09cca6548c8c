import * as z from 'zod';
import { check } from '../../settings/check.js';
import { listOf } from '../../settings/errors.js';
import hexapod from './bodies/hexapod.json' with { type: 'json' };
import quadruped from './bodies/quadruped.json' with { type: 'json' };
import starfish from './bodies/starfish.json' with { type: 'json' };
import tripod from './bodies/tripod.json' with { type: 'json' };
import urchin from './bodies/urchin.json' with { type: 'json' };
import worm from './bodies/worm.json' with { type: 'json' };
import { type Genome, genomeSchema } from './genome.js';

/** The built-in bodies, as their files have them. */
export const BODIES: Record<string, object> = { hexapod, quadruped, tripod, starfish, worm, urchin };

/** The paper's body. */
export const HEXAPOD: Genome = genomeSchema.parse(hexapod);

const FORMS = listOf(Object.keys(BODIES));

/** The name of a built-in body, or a genome. It comes out as a genome. */
export const bodySchema: z.ZodType<Genome, string | z.input<typeof genomeSchema>> = z
  .custom<string | z.input<typeof genomeSchema>>((input) => typeof input !== 'string' || Object.hasOwn(BODIES, input), {
    error: FORMS,
  })
  .transform((input): unknown => (typeof input === 'string' ? BODIES[input] : input))
  .pipe(genomeSchema)
  .describe(FORMS);

/** The body in the parsed JSON of a body file, or of a creature's recipe. */
export function bodyIn(value: unknown, source: string): Genome {
  const isRecipe = typeof value === 'object' && value !== null && 'artist' in value && 'body' in value;
  return check(genomeSchema, isRecipe ? value.body : value, source);
}
