import { expect, test } from 'vitest';
import { growBody } from '../../src/creature/body/body.js';
import { HEXAPOD } from '../../src/creature/body/bodies.js';
import { POLICIES } from '../../src/creature/policies/policies.js';
import { genomeSchema } from '../../src/creature/body/genome.js';
import { creatureSettings } from '../../src/creature/settings.js';
import { spacesOf } from '../../src/creature/spaces.js';
import { check } from '../../src/settings/check.js';

const hexapod = growBody(HEXAPOD);
const spaces = spacesOf(hexapod, creatureSettings.parse({}));
const near = (vector) => vector.map((value) => expect.closeTo(value, 9));
const snake = (node) =>
  check(
    genomeSchema,
    { format: 1, root: 'link', nodes: { link: { size: [1, 1, 1], brush: true, ...node } } },
    'snake.json',
  );
const toItself = { to: 'link', limits: [-30, 30] };

test("the hexapod is the paper's: a flat star of 13 boxes with 658 weights, whose first lower leg is the brush", () => {
  expect([
    hexapod.parts.length,
    hexapod.joints.length,
    POLICIES.linear.weightNames(spaces).length,
    hexapod.brushes,
  ]).toEqual([13, 12, 658, [2]]);
  for (let k = 0; k < 6; k++) {
    const n = [-Math.cos((k * Math.PI) / 3), 0, Math.sin((k * Math.PI) / 3)];
    const hip = k % 3 === 0 ? 0.75 : 0.5 / Math.sin(Math.PI / 3);
    expect(hexapod.parts[1 + 2 * k].centre).toEqual(near(n.map((c) => c * (hip + 0.375))));
    expect(hexapod.parts[2 + 2 * k].centre).toEqual(near(n.map((c) => c * (hip + 0.75 + 0.667 / 2))));
  }
});

test('a node that leads to itself repeats to its recursion limit, scaled each time', () => {
  const { parts } = growBody(snake({ recursion: 3, connections: [{ ...toItself, scale: 0.5 }] }));
  expect(parts.map(({ size, centre }) => [size[0], centre[0]])).toEqual([
    [1, 0],
    [0.5, 0.75],
    [0.25, 1.125],
  ]);
});

test('a genome that cannot be built is refused with the reason', () => {
  expect(() => growBody(snake({ recursion: 64, connections: [toItself, toItself] }))).toThrow('over 64 parts');
  expect(() => snake({ connections: [{ ...toItself, limits: [0, 0] }] })).toThrow('two different angles');
  expect(() => growBody(snake({ brush: false }))).toThrow('no brush');
  expect(() => snake({ connections: [{ ...toItself, to: 'tail' }] })).toThrow(
    '"nodes.link.connections.0.to" is "tail", but it must be a node: link.',
  );
});

test('the policy hears its last brush output, and a pattern that advances by pi times the stimulation', () => {
  const weights = new Array(658).fill(0);
  weights[0 * 47 + 45] = 1; // Joint 0 follows the pattern,
  weights[1 * 47 + 44] = 1; // joint 1 the last brush output,
  weights[2 * 47 + 32 + 5] = 2; // and joint 2 the angle of joint 5.
  weights[12 * 47 + 46] = Math.atanh(0.3);
  weights[13 * 47 + 46] = Math.atanh(-0.25);
  const policy = POLICIES.linear.create(weights, spaces);
  for (let tick = 0; tick < 12; tick++) {
    const outputs = policy.act(Float64Array.from({ length: 44 }, (_, i) => Math.max(0, i - 32) / 20));
    expect([...outputs.slice(0, 3)]).toEqual(
      near([Math.sin((tick * Math.PI) / 4), tick === 0 ? 0 : 0.3, 0.5].map(Math.tanh)),
    );
  }
});
