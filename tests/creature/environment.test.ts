import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createEnvironment, createPolicy, creatureRecipe, draw, toSvg, weightCount } from '../../src/index.js';
import { supplies } from '../../src/node/index.js';

function example(name, seconds) {
  const recipe = JSON.parse(readFileSync(`examples/${name}.json`, 'utf8'));
  return { ...recipe, settings: { ...recipe.settings, seconds } };
}

test('two environments that are stepped in turn each give the marks that draw gives, and again after a reset', async () => {
  const recipes = [example('wide', 20), example('tripod', 15.1)];
  const environments = await Promise.all(recipes.map((recipe) => createEnvironment(recipe, supplies())));
  const expected = await Promise.all(recipes.map((recipe) => draw(recipe, supplies())));
  for (let round = 0; round < 2; round++) {
    const policies = recipes.map(createPolicy);
    let states = environments.map((environment) => environment.reset());
    while (states.some(({ done }) => !done)) {
      states = states.map((state, i) =>
        state.done ? state : environments[i].step(policies[i].act(state.observation)),
      );
    }
    expect(environments.map(({ drawing }) => drawing)).toEqual(expected);
  }
  for (const environment of environments) environment.release();
});

test('an environment from settings takes any actions, and says what is wrong with a call', async () => {
  const environment = await createEnvironment({ body: 'tripod', seconds: 2, tickRate: 1 }, supplies());
  expect(() => environment.step([])).toThrow('call reset() first');
  expect(environment.reset({ pose: 3 }).observation.length).toBe(32 + 3);
  expect(() => environment.step([0])).toThrow('An action has 1 numbers, but it must have 6.');
  expect(() => environment.step([0, 0, 0, NaN, 0, 0])).toThrow('"pressure 0" is not a number');
  expect([0, 1].map(() => environment.step([0, 0, 0, 9, 9, 9]).done)).toEqual([false, true]);
  expect(new Set(environment.drawing.marks.radius)).toEqual(new Set([8 / 64]));
  expect(() => environment.step([0, 0, 0, 0, 0, 0])).toThrow('The rollout is done');
  environment.release();
});

test('a recipe is made from weights alone, and its drawing becomes an SVG', async () => {
  expect([weightCount(), weightCount({ body: 'tripod' })]).toEqual([658, 280]);
  const drawing = await draw(
    creatureRecipe({ body: 'tripod', seconds: 2, weights: new Float64Array(280) }),
    supplies(),
  );
  expect(toSvg(drawing).match(/<circle/g).length).toBe(drawing.marks.x.length);
  expect(() => creatureRecipe({ weights: [1] })).toThrow('a list of 658');
});
