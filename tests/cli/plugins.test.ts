import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';
import { hasProgram } from '../support/programs.js';
import { freePort, startRedis } from '../support/redis.js';

const { at, run, ok, start } = sandbox();
const PLUGINS = '--plugin warmth.mjs --plugin stamp.mjs --plugin clockwork.mjs';
const RUN = `--objective warmth --brush stamp --policy clockwork --palette red --generations 2 --population 4 --seconds 10 --seed 1 ${PLUGINS}`;
const text = (...path) => readFileSync(at(...path), 'utf8');
const refusal = (words) => ({ code: 2, stderr: expect.stringContaining(words) });

beforeAll(async () => {
  cpSync('examples/plugins', at(), { recursive: true });
  await ok(`evolve --out run --workers 2 ${RUN}`);
  await ok(`render run -o best.json ${PLUGINS}`);
});

test('a measure, a brush and a policy from plugins work in evolve on two threads', async () => {
  const rows = parse(text('run/results.csv'), { columns: true, cast: true });
  expect(rows.filter(({ objective, warmth, marks }) => objective === warmth && warmth > 0 && marks > 8).length).toBe(8);
  expect(JSON.parse(text('best.json')).weights.length).toBe(1 + 3 * 13);
  const measured = JSON.parse(await ok(`measure best.json run/best.png --measures warmth --json ${PLUGINS}`));
  expect(measured.map(({ warmth }) => warmth)).toEqual(new Array(2).fill(Math.max(...rows.map((row) => row.warmth))));
});

test('a recipe and a run say which plugins they need, and never load them', async () => {
  expect(JSON.parse(text('best.json')).plugins.map(({ name }) => name)).toEqual(['stamp.mjs', 'clockwork.mjs']);
  expect(await run('render best.json -o x.png')).toMatchObject(refusal('best.json needs the plugin stamp.mjs'));
  expect(await run('resume run --plugin stamp.mjs --plugin clockwork.mjs')).toMatchObject(refusal('plugin warmth.mjs'));
  cpSync(at('stamp.mjs'), at('new/stamp.mjs'));
  appendFileSync(at('new/stamp.mjs'), '// changed');
  expect(await run('render best.json -o x.png --plugin new/stamp.mjs')).toMatchObject(refusal('another version'));
});

test.each([
  ['export default () => 1;', 'must have an object as its default export'],
  ['export default { brush: {} };', '"brush" is unknown; did you mean "brushes"?'],
  ['export default { brushes: { round() {} } };', 'a brush named "round", but that name is taken'],
  ['export default { policies: { still: {} } };', '"policies.still.weightNames" is missing'],
])('the plugin %s is refused with the reason', async (source, message) => {
  writeFileSync(at('bad.mjs'), source);
  expect(await run('evolve --plugin bad.mjs')).toMatchObject(refusal(message));
});

test.runIf(hasProgram('redis-server'))(
  'only a worker that has the plugins takes their jobs, with the same results',
  async () => {
    const port = await freePort();
    onTestFinished(await startRedis('--port', port));
    const url = `redis://127.0.0.1:${port}`;
    const bare = start(`worker --redis ${url} --workers 1`);
    const { ended } = start(`evolve --out far --redis ${url} ${RUN}`);
    await vi.waitUntil(() => bare.output.stderr.includes('needs the plugin'), { timeout: PATIENCE_MS });
    const equipped = start(`worker --redis ${url} --workers 1 ${PLUGINS}`);
    expect((await ended).stderr).toContain('Rollouts go to the workers of');
    expect(text('far/results.csv')).toBe(text('run/results.csv'));
    for (const { child } of [bare, equipped]) child.kill();
  },
);
