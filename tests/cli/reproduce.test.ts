import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';

const { at, ok, run } = sandbox();
const text = (name) => readFileSync(at(name), 'utf8');
const verdictsIn = (name) => text(name).match(/\| (holds|does not hold|unclear) \|\n/g);

test('reproduce creatures --quick judges every claim, and its champion paints at the fitness that it reports', async () => {
  expect(await ok('reproduce creatures --quick --workers 1 --out creatures')).toMatch(/creatures\/report.html\n$/);
  expect(verdictsIn('creatures/findings.md').length).toBe(18);
  await ok('render creatures/wide.json -o wide.png --size 256');
  const [{ fitness }] = JSON.parse(await ok('measure wide.png --json'));
  expect(text('creatures/findings.md')).toContain(`reaches 401.05 | ${Number(fitness.toPrecision(3))} | unclear`);

  await ok('reproduce creatures --quick --workers 1 --out creatures');
  writeFileSync(at('creatures/findings.md'), 'mine');
  expect(await run('reproduce creatures --quick --workers 1 --out creatures')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('findings.md exists already'),
  });
  expect(text('creatures/findings.md')).toBe('mine');
});

test('reproduce crabs --quick measures every point, draws both figures, and judges every claim', async () => {
  await ok('reproduce crabs --quick --out crabs');
  const images = parse(text('crabs/images.csv'), { columns: true, cast: true });
  // Three sweeps of nine values, for four templates and two noises, and nine sizes for each of four guides.
  expect(images.length).toBe(2 * (3 * 9 * 4 * 2 + 9 * 4));
  expect(images.every(({ bfl, rrz, frd }) => [bfl, rrz, frd].every(Number.isFinite))).toBe(true);
  expect(text('crabs/report.html').match(/<svg/g).length).toBe(12 + 4);
  expect(text('crabs/report.html').match(/<img/g).length).toBe(9 + 8);
  expect(verdictsIn('crabs/findings.md').length).toBe(28);
});
