import { expect, test } from 'vitest';
import { BODIES, bodySchema } from '../../src/creature/body/bodies.js';
import { growBody } from '../../src/creature/body/body.js';
import { buildBody } from '../../src/creature/buildable.js';
import { POLICIES } from '../../src/creature/policies/policies.js';
import { genomeSchema } from '../../src/creature/body/genome.js';
import { buildableMutant, mutate } from '../../src/creature/mutation.js';
import { spacesOf } from '../../src/creature/spaces.js';
import { creatureSettings } from '../../src/creature/settings.js';
import { carried, weightNamesOf, weightSources } from '../../src/creature/policies/weights.js';
import { Random } from '../../src/math/random.js';
import { check } from '../../src/settings/check.js';
import { watchedMarks } from '../support/stepping.js';

const settings = creatureSettings.parse({ seconds: 1, vision: 'none' });
const BUILT_IN = Object.keys(BODIES).map((name) => bodySchema.parse(name));
const weightsFor = (body, random) => weightNamesOf(body, settings).map(() => random.uniform(-1, 1));

function randomGenome(random) {
  const names = ['a', 'b', 'c'].slice(0, random.integer(1, 3));
  const some = (most, make) => Array.from({ length: random.integer(0, most) }, make);
  const hinge = () => ({
    to: random.pick(names),
    azimuth: random.uniform(-360, 360),
    elevation: random.uniform(-90, 90),
    axis: random.uniform(-360, 360),
    limits: [random.uniform(-170, 0), random.uniform(0, 170)],
    scale: random.uniform(0.25, 2),
  });
  const node = () => ({
    size: [0, 1, 2].map(() => 0.05 + 3.95 * random.uniform() ** 4),
    brush: random.uniform() < 0.8,
    recursion: random.integer(1, 4),
    connections: some(3, hinge),
  });
  return {
    format: 1,
    root: 'a',
    brushes: random.integer(1, 8),
    nodes: Object.fromEntries(names.map((name) => [name, node()])),
  };
}

test('1,000 random and mutated genomes each build and simulate without NaN, or are rejected with a reason', () => {
  const random = Random.of(1, 'genomes');
  const reasons = new Set();
  let built = 0;
  for (let i = 0; i < 1000; i++) {
    let genome = i % 2 === 0 ? randomGenome(random) : random.pick(BUILT_IN);
    for (let times = (i % 2) * random.integer(1, 8); times > 0; times--) genome = mutate(genome, random).genome;
    genome = check(genomeSchema, genome, 'The genome');
    let body;
    try {
      body = buildBody(genome, settings);
    } catch ({ name, message }) {
      reasons.add(
        name === 'InputError' ? /over 64 parts|no brush|overlap|scaled to a side|no room/.exec(message)?.[0] : message,
      );
      continue;
    }
    let total = 0;
    const marks = watchedMarks(
      { body: genome, weights: weightsFor(body, random), settings, pose: 0 },
      (environment) => {
        for (let part = 0; part < body.parts.length; part++) total += environment.transform(part)[13];
      },
    );
    expect([total, ...marks.x, ...marks.radius].every(Number.isFinite), JSON.stringify(genome)).toBe(true);
    built++;
  }
  expect(built).toBeGreaterThan(300);
  expect([...reasons].sort()).toEqual(['no brush', 'no room', 'over 64 parts', 'overlap', 'scaled to a side']);
});

test('a policy that is carried to a mutant drives the joints that remain as it did', () => {
  const random = Random.of(2, 'carry');
  const changes = new Set();
  for (let i = 0; i < 120; i++) {
    const parent = BUILT_IN[i % BUILT_IN.length];
    const [before, after] = [growBody(parent), buildableMutant(parent, settings, random).body];
    const [from, to] = [before, after].map((body) => spacesOf(body, settings).actions);
    const weights = weightsFor(before, random).map((weight) => weight / 10);
    const latents = Array.from({ length: 32 }, () => random.normal());
    // A joint that only one of the two has is at rest, or for the mutant anywhere, since it is not yet heard.
    const act = (body, own, names) => {
      const angles = body.joints.map((_, j) => (to.includes(names[j]) ? Math.sin(from.indexOf(names[j])) : 0));
      return POLICIES.linear.create(own, spacesOf(body, settings)).act(Float64Array.from([...latents, ...angles]));
    };
    const old = act(before, weights, from);
    const now = act(
      after,
      carried(weights, weightSources(weightNamesOf(before, settings), weightNamesOf(after, settings))),
      to,
    );
    expect([...now]).toEqual(to.map((name) => expect.closeTo(old[from.indexOf(name)] ?? 0, 9)));
    changes.add(Math.sign(to.length - from.length));
    if (to.length < from.length) {
      for (const { name, centre } of after.parts) {
        expect(before.parts.find((part) => part.name === name).centre).toEqual(centre);
      }
    }
  }
  expect([...changes].sort()).toEqual([-1, 0, 1]);
});
