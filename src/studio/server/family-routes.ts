import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { readBytes } from '../../files/files.js';
import type { BreedOptions, Family } from '../../operations/family.js';
import { checkRecipe } from '../../recipe/recipe.js';
import { memberName } from '../../runs/family-record.js';
import { check } from '../../settings/check.js';
import { group, oneOf, seed, wholeNumber } from '../../settings/fields.js';
import type { FamilyListing } from '../protocol.js';
import { type Families, requirePlain } from './families.js';
import { jsonOf } from './requests.js';
import type { RunIndex } from './run-index.js';

const startRequest = group({
  start: z.union([oneOf(['creature', 'crabs']), z.looseObject({})]),
  /** What its folder is named after. */
  name: z.string(),
  seed: seed.optional(),
});

/** `Family.breed` checks the rest. A number stands for so many broods of the taste's picks. */
const breedRequest = z.looseObject({ picks: z.union([z.array(memberName), wholeNumber(1, 10)]) });

/** A name that any system allows for a folder. */
function stemOf(name: string): string {
  return (
    name
      .replace(/\.\w+$/, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 40)
      .toWellFormed()
      .concat('-family') ?? 'family'
  );
}

/** Starting, breeding and looking at families. */
export function familyRoutes(families: Families, runIndex: RunIndex): Hono {
  const nameIn = (context: Context): string => context.req.query('family') ?? '';

  async function memberIn(context: Context, extension: 'json' | 'png'): Promise<[Family, string]> {
    const family = await families.open(nameIn(context));
    const member = check(memberName, context.req.query('member'), 'The member');
    await requirePlain(family.path(member, extension));
    return [family, member];
  }

  async function listingOf(name: string): Promise<FamilyListing> {
    try {
      const { record, youngest } = await families.open(name);
      return { name, broods: record.broods.length, face: record.broods.at(-1)!.picks.at(0) ?? youngest.at(0)?.name };
    } catch (error) {
      return { name, broods: 0, error: (error as Error).message };
    }
  }

  const paint = (name: string): Promise<void> =>
    families.begin(name, (family, { onStart, onMember }) => (onStart(), family.paint({ onMember })));

  return new Hono()
    .on('GET', ['/families', '/family'], (_, next) => (families.warmUp(), next()))
    .get('/families', async (context) => context.json(await Promise.all((await families.names()).map(listingOf))))
    .post('/families', async (context) => {
      const request = await jsonOf(context, startRequest);
      const start = typeof request.start === 'string' ? request.start : checkRecipe(request.start);
      const model =
        typeof start === 'object' && 'visionModel' in start && (await runIndex.modelFile(start.visionModel));
      const name = await families.create(stemOf(request.name), start, {
        seed: request.seed,
        modelFiles: model ? [model] : [],
      });
      await paint(name);
      return context.json({ name });
    })
    .get('/family', async (context) => context.json(await families.detail(nameIn(context))))
    .post('/family/paint', async (context) => (await paint(nameIn(context)), context.json({})))
    .post('/family/breed', async (context) => {
      const { picks, stray, lock, cross, screen } = await jsonOf(context, breedRequest);
      await families.begin(nameIn(context), async (family, options) => {
        const settings = { stray, lock, cross, screen } as BreedOptions;
        for (const each of typeof picks === 'number' ? Array<'taste'>(picks).fill('taste') : [picks]) {
          await family.breed(each, { ...settings, ...options });
        }
      });
      return context.json({});
    })
    .get('/family/lesson', async (context) =>
      context.json((await (await families.open(nameIn(context))).lesson()) ?? null),
    )
    .get('/family/member', async (context) => {
      const [family, member] = await memberIn(context, 'json');
      return context.json({ recipe: await family.recipe(member), path: family.path(member, 'json') });
    })
    .get('/family/member.png', async (context) => {
      const [family, member] = await memberIn(context, 'png');
      const headers = { 'content-type': 'image/png', 'cache-control': 'private, max-age=3600' };
      return context.body(new Uint8Array(await readBytes(family.path(member, 'png'))), 200, headers);
    });
}
