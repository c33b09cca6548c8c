import { expect, test } from 'vitest';
import { arenaSettings, obstaclesOf, startOf } from '../../src/creature/world/arena.js';
import { BODIES, bodySchema } from '../../src/creature/body/bodies.js';
import { buildBody } from '../../src/creature/buildable.js';
import { BRUSHES } from '../../src/creature/brushes/brushes.js';
import { creatureSettings } from '../../src/creature/settings.js';
import { weightNamesOf } from '../../src/creature/policies/weights.js';
import { overlap } from '../../src/math/boxes.js';
import { Random } from '../../src/math/random.js';
import { UPRIGHT, turn } from '../../src/math/space.js';
import { watchedMarks } from '../support/stepping.js';

/** `biases` holds actions at a value, by their names. */
function paint({ body: name = 'tripod', pose = 0, biases = {}, ...given }, watch) {
  const settings = creatureSettings.parse({ seconds: 10, tickRate: 5, ...given });
  const body = bodySchema.parse(name);
  const random = Random.of(1);
  const weights = weightNamesOf(buildBody(body, settings), settings).map((name) => {
    const [[input, action], drawn] = [name.split(' to '), random.normal(0, 0.2)];
    return action in biases ? (input === 'bias' ? Math.atanh(biases[action]) : 0) : drawn;
  });
  return watchedMarks({ body, weights, settings, pose }, watch);
}

function dabsOf(name, touches) {
  const dabs = [];
  const brush = BRUSHES[name](Random.of(1));
  for (const touch of touches) {
    brush.step({ x: 0, y: 0, radius: 0.1, touches: touch === 'x', dab: (...dab) => dabs.push(dab) });
  }
  return dabs;
}

test.each(Object.keys(BODIES))('the %s can be built, and paints', (body) => {
  expect(paint({ body }).x.length).toBeGreaterThan(10);
});

test('boxes overlap unless a face or a pair of edges separates them', () => {
  const cube = (x, axes = UPRIGHT) => ({ size: [1, 1, 1], centre: [x, 0, 0], axes });
  const [tilted, rolled] = [1, 2].map((about) => turn(UPRIGHT, about, Math.PI / 4));
  expect([0.9, 1, 1.1].map((x) => overlap(cube(0), cube(x)))).toEqual([true, false, false]);
  expect([1.35, 1.45].map((x) => overlap(cube(0, tilted), cube(x, rolled)))).toEqual([true, false]);
});

test('stipple dabs once a landing, spray scatters, and a dry brush fades until it is rested', () => {
  expect(dabsOf('stipple', 'xxx..xx.x')).toEqual([
    [0, 0, 0.1],
    [0, 0, 0.1],
    [0, 0, 0.1],
  ]);
  const spray = dabsOf('spray', 'x'.repeat(50));
  expect([spray.length, spray.every(([, , radius]) => radius <= 0.03), spray.some(([x]) => x > 0.2)]).toEqual([
    200,
    true,
    true,
  ]);
  const radii = dabsOf('dry', `${'x'.repeat(300)}${'.'.repeat(1500)}x`).map(([, , radius]) => radius);
  expect([radii[0], radii.at(-2) < 0.01, radii.at(-1)]).toEqual([0.1, true, 0.1]);
});

test("each brush starts on a colour of its own, and its output turns the palette's dial", () => {
  const palette = 'red,lime,blue,yellow';
  const inks = (turned) =>
    new Set(
      paint({
        palette,
        biases: { 'ink 0': turned, 'ink 1': 0, 'ink 2': 0, 'pressure 1': -1, 'pressure 2': -1 },
      }).colour.slice(-5),
    );
  expect(new Set(paint({ palette, biases: { 'ink 0': 0, 'ink 1': 0, 'ink 2': 0 } }).colour)).toEqual(
    new Set([0xff0000ff, 0x00ff00ff, 0x0000ffff]),
  );
  expect([inks(0.25), inks(-0.125)]).toEqual([new Set([0x0000ffff]), new Set([0xffff00ff])]);
});

test('the size of a brush scales its dabs', () => {
  const full = { 'pressure 0': 1, 'pressure 1': 1, 'pressure 2': 1 };
  expect(new Set(paint({ brushSize: 0.5, biases: full }).radius)).toEqual(new Set([8 / 128]));
});

test('an attentive eye zooms from the wide view to the narrow', () => {
  const spanAt = (zoom) => {
    let span;
    paint({ vision: 'attention', seconds: 1, biases: { zoom } }, ({ gaze }) => (span = gaze.span));
    return span;
  };
  expect([-1, 0, 1].map(spanAt)).toEqual([1, 0.065 ** 0.25, 0.065 ** 0.5].map((span) => expect.closeTo(span, 9)));
});

test('a ring takes no ink in its hole, even from a spray', () => {
  const { x, y } = paint({ canvas: 'ring', brush: 'spray', body: 'starfish', seconds: 30 });
  const radii = [...x].map((across, i) => Math.hypot(across, y[i]));
  expect(radii.length).toBeGreaterThan(100);
  expect([Math.min(...radii) >= 1.599, Math.max(...radii) <= 4.001]).toEqual([true, true]);
});

test('round walls and a pillar hold the body out, and it starts clear of them', () => {
  const arena = { walls: 3.5, enclosure: 'round', obstacles: '0, 0, 1' };
  const [nearest, farthest] = [[], []];
  paint({ ...arena, seconds: 60 }, (environment) => {
    const [x, , z] = environment.transform(0).slice(12);
    nearest.push(Math.max(Math.abs(x), Math.abs(z)));
    farthest.push(Math.hypot(x, z));
  });
  expect([Math.min(...nearest) > 0.5, Math.max(...farthest) < 3.5]).toEqual([true, true]);
  const parsed = arenaSettings.parse(arena);
  const start = startOf(buildBody(bodySchema.parse('tripod'), parsed), parsed);
  expect(start.some((part) => overlap(part, obstaclesOf(parsed)[0]))).toBe(false);
});

test('each pose gives a painting of its own, and always the same', () => {
  const [first, second, again] = [0, 1, 1].map((pose) => paint({ pose }));
  expect(second).not.toEqual(first);
  expect(again).toEqual(second);
});
