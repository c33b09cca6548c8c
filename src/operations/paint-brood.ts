// Paints one brood on all cores, a place at a time, so that it fills in while somebody watches.
import { greatest, range } from 'd3-array';
import pMap from 'p-map';
import { BROOD_SIZE, type Births, type Child, SCREENING } from '../breeding/brood.js';
import type { Scores } from '../critic/measure.js';
import { type Taste, predictRating } from '../critic/taste.js';
import { Random } from '../math/random.js';
import type { Recipe } from '../recipe/recipe.js';
import type { Member } from '../runs/family-record.js';
import { InputError } from '../settings/errors.js';
import type { Pool } from '../workers/pool.js';

/** A child that cannot be painted, or leaves the canvas bare, gives way to another so many times. */
const REPLACEMENTS = 5;

/** A member that is not yet measured. */
export type Newborn = Omit<Member, 'scores'>;

interface BroodPlan {
  seed: number;
  /** From 1. */
  number: number;
  births: Births;
  pool: Pool;
  modelFiles: string[];
  /** The taste that screens, if there is one. It is not asked for until the first children are under way. */
  taste: () => Promise<Taste | undefined>;
  keep: (member: Newborn, recipe: Recipe, png: Uint8Array) => Promise<void>;
}

type Painted = Child & { png: Uint8Array; scores?: Scores };

async function bear(
  { seed, number, births, pool, modelFiles }: BroodPlan,
  place: number,
  contender: number,
): Promise<Painted> {
  const random = Random.of(seed, 'brood', number, place, contender);
  let bare: Painted | undefined;
  for (let tries = 0; ; tries++) {
    const child = births(place, random);
    // The picture that a family starts from has no replacement.
    if (child.recipe === bare?.recipe) return bare;
    try {
      const { png, isBare } = await pool.run('paintMember', { recipe: child.recipe, modelFiles });
      if (!isBare || tries === REPLACEMENTS) return { ...child, png };
      bare = { ...child, png };
    } catch (error) {
      if (!(error instanceof InputError) || tries === REPLACEMENTS) throw error;
    }
  }
}

async function bestOfSeveral(plan: BroodPlan, place: number, taste: Taste): Promise<Painted> {
  const contenders = range(SCREENING.contenders).map(async (contender) => {
    const child = await bear(plan, place, contender);
    return { ...child, scores: await plan.pool.run('measureMember', child.png) };
  });
  return greatest(await Promise.all(contenders), ({ scores }) => predictRating(taste, scores))!;
}

export async function paintBrood(plan: BroodPlan): Promise<Member[]> {
  const { pool, number } = plan;
  const keeping: Promise<void>[] = [];
  async function fill(place: number): Promise<Painted & { member: Newborn }> {
    const taste = place < SCREENING.unscreened ? undefined : await plan.taste();
    const child = await (taste ? bestOfSeveral(plan, place, taste) : bear(plan, place, 0));
    const member = { name: `${number}-${place + 1}`, parents: child.parents, isScreened: taste !== undefined };
    // The thread goes on while the files are written. A failure is met below.
    const kept = plan.keep(member, child.recipe, child.png);
    kept.catch(() => {});
    keeping.push(kept);
    return { ...child, member };
  }
  const children = await pMap(range(BROOD_SIZE), fill, { concurrency: pool.size }).finally(() =>
    Promise.allSettled(keeping),
  );
  await Promise.all(keeping);
  return pMap(children, async ({ member, scores, png }) => ({
    ...member,
    scores: scores ?? (await pool.run('measureMember', png)),
  }));
}
