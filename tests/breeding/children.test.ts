import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { childOf, parentsAt, presetsOf, traitsOf } from '../../src/breeding/children.js';
import { learnFromPicks } from '../../src/breeding/picks.js';
import { bestOf } from '../../src/evolution/breeder.js';
import { checkRecipe, crabRecipe, paintingRecipe } from '../../src/index.js';
import { Random } from '../../src/math/random.js';

/** Where each trait stands in a recipe. */
const TRAITS = {
  creature: {
    gait: ({ weights }) => weights,
    body: ({ body, settings }) => [body, settings.vision, settings.tickRate],
    brush: ({ settings: s }) => [s.brush, s.brushSize, s.swing, s.damping, s.flow, s.reach],
    coats: ({ settings }) => [settings.coats, settings.seconds],
    palette: ({ settings, style }) => [settings.palette, style?.inks, style?.ground],
    medium: ({ style }) => style?.medium,
    arena: ({ settings: s }) => [s.walls, s.aspect, s.enclosure, s.canvas],
  },
  crabs: {
    layout: ({ settings: s }) => [s.burrows, s.layout, s.spacing, s.aspect, s.fill],
    trenches: ({ settings: s }) => [s.template, s.trenches, s.trenchLength, s.curl, s.ragged],
    pellets: ({ settings: s }) => [s.pelletRadius, s.pelletDistance, s.solid, s.opacity],
    palette: ({ settings: s }) => [s.palette, s.background, s.colouring, s.shading],
    medium: ({ style }) => style?.medium,
  },
};
const recipesOf = (artist) => presetsOf(artist).map(({ recipe }) => recipe);

test.each(['creature', 'crabs'])('children of %s are valid, differ, and keep what is locked', async (artist) => {
  const [presets, traits] = [fc.constantFrom(...recipesOf(artist)), traitsOf(artist)];
  const locks = fc.subarray(traits, { maxLength: traits.length - 2 });
  await fc.assert(
    fc.property(presets, presets, locks, fc.nat(), (parent, mate, lock, seed) => {
      const child = childOf(parent, mate, { stray: 1, lock }, Random.of(seed));
      expect(checkRecipe(JSON.parse(JSON.stringify(child)))).toEqual(child);
      expect(child).not.toEqual(parent);
      expect(child.settings.seed).toBe(parent.settings.seed);
      // A body that gains or loses a limb gains or loses its weights.
      const kept = lock.filter((trait) => trait !== 'gait' || lock.includes('body'));
      for (const trait of kept) expect(TRAITS[artist][trait](child), trait).toEqual(TRAITS[artist][trait](parent));
    }),
    { numRuns: 40 },
  );
});

test.each(['creature', 'crabs'])('every trait of %s varies when it alone is free', (artist) => {
  const [parent] = recipesOf(artist);
  expect(traitsOf(artist)).toEqual(Object.keys(TRAITS[artist]));
  for (const [trait, read] of Object.entries(TRAITS[artist])) {
    const lock = traitsOf(artist).filter((each) => each !== trait);
    expect(read(childOf(parent, undefined, { stray: 1, lock }, Random.of(1))), trait).not.toEqual(read(parent));
  }
});

test('a cross that does not stray has whole traits of both parents, and nothing else', () => {
  const [parent, mate] = ['thicket', 'enso'].map((preset) => paintingRecipe({ preset, seed: 1 }));
  for (let seed = 0; seed < 10; seed++) {
    const child = childOf(parent, mate, { stray: 0 }, Random.of(seed));
    const sources = Object.values(TRAITS.creature).map((read) =>
      [parent, mate].findIndex((each) => JSON.stringify(read(each)) === JSON.stringify(read(child))),
    );
    expect(new Set(sources)).toEqual(new Set([0, 1]));
  }
});

test("a portrait's children keep its photo and its shape, and a guided colony's lose their guide", () => {
  const picture = { width: 4, height: 2, rgb: Buffer.alloc(24, 90).toString('base64') };
  for (let seed = 0; seed < 10; seed++) {
    const { settings } = childOf(paintingRecipe({ picture, seed: 1 }), undefined, { stray: 1 }, Random.of(seed));
    expect(settings).toMatchObject({ picture, aspect: 2, brush: expect.stringMatching(/sketch|scribble/) });
  }
  const guided = crabRecipe({ guide: 'bfl', lookahead: 8, seed: 1 });
  expect(childOf(guided, undefined, { stray: 0.4 }, Random.of(1)).settings).not.toHaveProperty('guide');
});

test.each([2, 3, 4, 6])('each of %i picks has children of its own, and half of all are crosses', (count) => {
  const picks = [...'abcdef'].slice(0, count);
  const all = Array.from({ length: 12 }, (_, place) => parentsAt(place, picks, true, Random.of(place)));
  expect(new Set(all.filter((parents) => parents.length === 1).flat())).toEqual(new Set(picks));
  expect(all.filter((parents) => new Set(parents).size === 2)).toHaveLength(6);
});

test('the parents in a run are the best quarter with their ties, and never the worst', () => {
  expect(bestOf([1, 8, null, 3, 7, 2, 5, 4])).toEqual([1, 4]);
  expect(bestOf([0, 3, 3, 0, 3, 0, 0, 0])).toEqual([1, 2, 4]);
  expect(bestOf([0, 0, 0, 0, 0, 1, 0, 0])).toEqual([5]);
  expect(bestOf([null, null, null, null])).toEqual([0, 1, 2, 3]);
});

test('picks are compared within their brood, so a liking is learnt while the broods drift with it', () => {
  const random = Random.of('picks');
  const broodsBy = (score) =>
    Array.from({ length: 5 }, (_, round) => {
      const all = Array.from({ length: 12 }, () => ({
        contrast: random.normal(5 * round),
        gcf: random.normal(),
        hidden: random.normal(),
      }));
      const best = all.toSorted((a, b) => b[score] - a[score]).slice(0, 3);
      return all.map((each) => ({ scores: { contrast: each.contrast, gcf: each.gcf }, isPicked: best.includes(each) }));
    });
  const { r, taste } = learnFromPicks(broodsBy('contrast'));
  expect(r).toBeGreaterThan(0.5);
  expect(taste.terms.find(({ score }) => score === 'contrast').weight).toBeGreaterThan(0);
  expect(learnFromPicks(broodsBy('hidden')).taste).toBeUndefined();
});
