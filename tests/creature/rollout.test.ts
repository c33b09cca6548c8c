import { expect, test } from 'vitest';
import { growBody } from '../../src/creature/body/body.js';
import { HEXAPOD } from '../../src/creature/body/bodies.js';
import { rollout } from '../../src/creature/rollout.js';
import { creatureSettings } from '../../src/creature/settings.js';
import { World } from '../../src/creature/world/world.js';
import { evaluate } from '../../src/evolution/evaluation.js';
import { Random } from '../../src/math/random.js';
import { readVisionModel, threadPhysics } from '../../src/files/supplies.js';
import { recipeOf } from '../../src/recipe/recipe.js';

const physics = await threadPhysics();
const model = await readVisionModel();
const SETTINGS = creatureSettings.parse({ seconds: 20 });

function creatureOf(seed, changes = {}) {
  const random = Random.of(seed);
  return {
    body: HEXAPOD,
    weights: Object.assign(
      Array.from({ length: 658 }, () => random.normal(0, 0.1)),
      changes,
    ),
  };
}

const marksOf = (creature, settings = {}, engine = physics) =>
  rollout({ ...creature, settings: { ...SETTINGS, ...settings }, pose: 0 }, model, engine).drawing.marks;

/** The engine, with something done to it before each step. */
function meddling(meddle) {
  const bodies = [];
  return {
    ...physics,
    get HEAPF32() {
      return physics.HEAPF32;
    },
    HP_World_AddBody: (world, body, asleep) => (bodies.push(body), physics.HP_World_AddBody(world, body, asleep)),
    _HP_World_Step: (world, seconds) => (meddle(bodies.slice(-13)), physics._HP_World_Step(world, seconds)),
  };
}

test('with every joint at 0.6 rad the torso stands at about 1.11', () => {
  const world = new World(physics, growBody(HEXAPOD), SETTINGS);
  const target = 0.6 / ((67.5 * Math.PI) / 180);
  for (let step = 0; step < 300; step++) {
    world.jointAngles();
    world.drive(new Float64Array(12).fill(target));
    world.step();
  }
  expect(Math.abs(world.poses.centre(0, 1) - 1.11)).toBeLessThan(0.02);
  for (const angle of world.jointAngles()) expect(angle).toBeCloseTo(target, 2);
  world.release();
});

test('rollouts A, B, A give the same A twice', () => {
  const [a, b, again] = [1, 2, 1].map((seed) => marksOf(creatureOf(seed)));
  expect(a.x.length).toBeGreaterThan(20);
  expect(again).toEqual(a);
  expect(b).not.toEqual(a);
});

test('each kind of vision leads to another painting', () => {
  expect(new Set(['wide', 'narrow', 'none'].map((vision) => marksOf(creatureOf(1), { vision }).x.join())).size).toBe(3);
});

test('full pressure gives dabs of 1/64 of the canvas, and none withholds the ink', () => {
  const brushBias = 12 * 47 + 46;
  expect(new Set(marksOf(creatureOf(1, { [brushBias]: 100 })).radius)).toEqual(new Set([8 / 64]));
  expect(marksOf(creatureOf(1, { [brushBias]: -100 })).x.length).toBe(0);
});

test.each([
  [4, 0],
  [-4, 0],
  [0, 4],
  [0, -4],
])('a body blown along (%i, %i) is held by the wall, and inks only the canvas', (x, z) => {
  let farthest = 0;
  const wind = meddling((parts) => {
    for (const part of parts) physics.HP_Body_SetLinearVelocity(part, [x, -1, z]);
    farthest = Math.max(farthest, ...physics.HP_Body_GetPosition(parts[0])[1].map(Math.abs));
  });
  const marks = marksOf(creatureOf(1), { seconds: 5 }, wind);
  expect(farthest).toBeGreaterThan(4.5);
  expect(farthest).toBeLessThan(7);
  expect(Math.max(...marks.x.map(Math.abs), ...marks.y.map(Math.abs))).toBeLessThanOrEqual(4);
});

test('a runaway body is marked unstable and gets no objective', async () => {
  const thrown = meddling((parts) => parts.forEach((part) => physics.HP_Body_SetLinearVelocity(part, [0, 50, 0])));
  const job = { recipe: recipeOf(creatureOf(1), SETTINGS, model.hash), objective: 'fitness' };
  expect(await evaluate(job, { physics: async () => thrown, visionModel: async () => model })).toMatchObject({
    unstable: true,
    objective: null,
  });
});

test('a rollout releases every handle of the engine', () => {
  const before = physics.HP_GetStatistics()[1];
  marksOf(creatureOf(3), { seconds: 1 });
  expect(physics.HP_GetStatistics()[1]).toEqual(before);
});
