// Runs have a true state, and their pages show it.
import { chmodSync, cpSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { parse } from 'shell-quote';
import { beforeAll, describe, expect, test } from 'vitest';
import { PALETTES } from '../../src/drawing/palettes.js';
import { holding } from '../../src/files/lock.js';
import { BODIES, crabRecipe } from '../../src/index.js';
import { RunFolder, evolve, openArtwork } from '../../src/node/index.js';
import { ENGINE } from '../../src/recipe/engine.js';
import { writeCheckpoint } from '../../src/runs/checkpoints.js';
import { keepPainting } from '../../src/runs/kept-paintings.js';
import { sandbox } from '../support/cli.js';
import { hasProgram } from '../support/programs.js';
import { AS_PLAIN_USER, allows, studioServer, withDisk } from '../support/studio-server.js';
import { button, expectUsable, exportFrom, soon } from '../support/studio.js';

const box = sandbox();
const { at } = box;
const { send, ask, pages } = studioServer(box, { before: AS_PLAIN_USER });
const TINY = {
  vision: 'none',
  body: 'tripod',
  generations: 4,
  population: 4,
  seconds: 2,
  seed: 1,
  palette: 'ember',
  search: 'archive',
};

const copyTo = (name) => cpSync(at('whole'), at('runs', name), { recursive: true });
const detailOf = (name) => ask(`run?run=${encodeURIComponent(name)}`);
const stateOf = async (name) => (await detailOf(name)).status?.state;
const textOf = (...names) => readFileSync(at(...names), 'utf8');

beforeAll(async () => evolve(await RunFolder.create(at('whole'), TINY), { report: false, workers: 1 }));

describe('the list of runs', () => {
  test('has every run, whatever its name, its links, or the folder that it is in', async () => {
    const names = ['.', '.5-step', 'img2', 'img10', 'linking', 'node_modules'];
    names.forEach(copyTo);
    symlinkSync(at('whole'), at('runs/linking/notes'));
    expect((await ask('runs')).map(({ id, status }) => [id, status.state])).toEqual(
      names.map((id) => [id, 'finished']),
    );
    rmSync(at('runs'), { recursive: true });
  });

  test.skipIf(process.platform === 'win32')('says that a folder cannot be read, until it can', async () => {
    copyTo('shut');
    chmodSync(at('runs/shut'), 0);
    const listed = await ask('runs').finally(() => chmodSync(at('runs/shut'), 0o755));
    expect(listed).toEqual([
      { id: 'shut', folder: 'runs/shut', error: 'runs/shut cannot be read: permission denied.' },
    ]);
    expect(await stateOf('shut')).toBe('finished');
  });

  test('takes no name that some system would refuse', async () => {
    for (const name of ['a/b', 'nul', 'ends.', 'x'.repeat(256)]) {
      expect((await ask('runs', { name, settings: TINY })).refused, name).toBe(400);
    }
  });
});

describe('a damaged run', () => {
  test.each([
    ['checkpoints', undefined, 'has finished generations, but its checkpoints are missing'],
    ['paintings', 'damaged', 'of its paintings, such as paintings/0000-best'],
    ['vision.msgpack', 'damaged', 'vision.msgpack cannot be read'],
  ])('without its %s says so, is not rewritten, and is whole again once mended', async (lost, state, words) => {
    const name = `without-${lost}`;
    copyTo(name);
    expect(await stateOf(name)).toBe('finished');
    renameSync(at('runs', name, lost), at(lost));
    const { status, error } = await detailOf(name);
    expect([status?.state, error]).toEqual([state, expect.stringContaining(words)]);
    expect(await ask(`run/resume?run=${name}`, { generations: 24 })).toEqual({ refused: 400, error });
    expect(textOf('runs', name, 'run.json')).toBe(textOf('whole/run.json'));

    renameSync(at(lost), at('runs', name, lost));
    const mended = await detailOf(name);
    expect([mended.status.state, mended.error]).toEqual(['finished', undefined]);
  });

  test('stands at the checkpoint before a damaged one, with a notice that goes when it is mended', async () => {
    copyTo('torn');
    writeFileSync(at('runs/torn/checkpoints/0004.msgpack'), 'torn');
    expect(await detailOf('torn')).toMatchObject({ status: { done: 3 }, error: expect.stringContaining('is damaged') });
    copyTo('torn');
    const { status, error } = await detailOf('torn');
    expect([status.done, error]).toEqual([4, undefined]);
  });
});

test('a run of another engine is not given more generations', async () => {
  copyTo('old');
  const record = JSON.stringify({ ...JSON.parse(textOf('whole/run.json')), engine: ENGINE + 1 });
  writeFileSync(at('runs/old/run.json'), record);
  const { status } = await detailOf('old');
  expect(status).toMatchObject({ state: 'finished', obstacle: expect.stringContaining('engine') });
  expect(await ask('run/resume?run=old', { generations: 24 })).toEqual({ refused: 400, error: status.obstacle });
  expect(textOf('runs/old/run.json')).toBe(record);
});

test('it stops a run that the CLI started, which says how to go on', async () => {
  const cli = box.start(
    'evolve --out runs/typed --vision none --generations 100000 --population 4 --seconds 2 --workers 1',
  );
  await soon(() => stateOf('typed')).toBe('elsewhere');
  await soon(() => cli.output.stderr).toContain('generations of 4');
  expect(await ask('run/resume?run=typed', {})).toEqual({ refused: 400, error: 'runs/typed is running already.' });
  await ask('run/stop?run=typed', {});
  expect((await cli.ended).stderr).toContain('resume runs/typed');
  expect(await stateOf('typed')).toBe('stopped');
});

describe.skipIf(!allows(withDisk(tmpdir(), 4)))('on a disk that fills', () => {
  const small = sandbox();
  mkdirSync(small.at('runs'));
  // It has room for one vision model, and for little else.
  const studio = studioServer(small, { before: withDisk(small.at('runs'), 320), env: { TMPDIR: small.at('runs') } });

  test('a run, the next start and an export each say that there is no space', async () => {
    const isFull = expect.stringMatching(
      /^[^/]*(runs\/\w+\/\S+|export\.tif) cannot be written: no space left on device\.$/,
    );
    await studio.ask('runs', { name: 'first', settings: { ...TINY, generations: 100_000 } });
    await soon(async () => (await studio.ask('run?run=first')).status.state).toBe('stopped');
    expect((await studio.ask('run?run=first')).error).toEqual(isFull);

    expect(await studio.ask('runs', { name: 'second', settings: TINY })).toEqual({ refused: 424, error: isFull });
    expect((await studio.ask('runs')).map(({ id }) => id)).toEqual(['first']);
    const request = { recipe: crabRecipe({ seed: 1, burrows: 2 }), format: 'tif', settings: {} };
    expect(await studio.ask('export', request)).toEqual({ refused: 424, error: isFull });
  });
});

describe.skipIf(!hasProgram('chromium'))('the Runs view', () => {
  const open = pages();
  const commandsOn = async (page) =>
    (await page.locator('.sheet code').allTextContents()).map((line) => parse(line).slice(2));
  const tilesOf = (page, name) => page.getByRole('group', { name }).getByRole('button');
  const saying = (page, text) => page.getByRole('status').getByText(text).waitFor();

  async function fill(page, fields) {
    for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
  }

  beforeAll(() => rmSync(at('runs'), { recursive: true, force: true }));

  test('starts a run from its form, which outlives the tab, and which its page and its command go on with', async () => {
    const name = 'चित्र &lt;';
    await open('#/runs', async (page) => {
      await page.getByText('No runs yet').waitFor();
      await page.getByRole('button', { name: 'from a preset' }).click();
      await soon(() => page.getByLabel('Brush', { exact: true }).inputValue()).toBe('trail');
      expect(await page.getByLabel('Coats').getAttribute('placeholder')).toMatch(/^its own \d+$/);
      expect(await page.locator('code').textContent()).toMatch(/evolve --seed \d+ --preset cursive$/);
      await page.getByRole('button', { name: 'The paper' }).click();
      await fill(page, { Population: '1' });
      await soon(() => page.getByRole('alert').textContent()).toBe(
        'Population is 1, but it must be a whole number from 4 to 4096.',
      );
      await expectUsable(page);
      await fill(page, { Name: name, Population: '4', Seconds: '8', Generations: '100000', Palette: 'ember' });
      await page.getByLabel('Vision', { exact: true }).selectOption('none');
      await page.getByLabel('Name', { exact: true }).focus();
      await page.keyboard.press('Enter');
      await saying(page, 'Running');
    });
    const done = async () => (await detailOf(name)).status.done;
    await soon(done).toBeGreaterThan(await done());

    await open(`#/runs?run=${encodeURIComponent(name)}`, async (page, requests) => {
      const curve = () => page.getByRole('img', { name: 'Learning' }).innerHTML();
      const first = await curve();
      await soon(curve).not.toBe(first);
      await button(page, 'Stop').click();
      // A slow double click: its second half lands on the button that has taken the place of Stop.
      await button(page, 'Resume').dispatchEvent('click', { detail: 2 });
      const stoppedAt = await done();
      await soon(() => tilesOf(page, 'each generation').first().textContent()).toMatch(
        new RegExp(`^Generation ${stoppedAt - 1} fitness [\\d.]+$`),
      );
      expect(requests.filter((url) => url.includes('/resume'))).toEqual([]);
      await button(page, 'Resume').click();
      await soon(done).toBeGreaterThan(stoppedAt);
      await ask(`run/stop?run=${encodeURIComponent(name)}`, {});

      const [words] = await commandsOn(page);
      expect(words.join(' ')).toMatch(
        /^evolve --vision none --seconds 8 --palette ember --generations 100000 --population 4 --seed \d+$/,
      );
      await box.ok([...words, '--generations', '1', '--out', 'again', '--no-report']);
      expect(textOf('runs', name, 'results.csv').startsWith(textOf('again/results.csv'))).toBe(true);
    });
  });

  test('keeps the picked painting through Back and a reload, and its command gives the file that it exports', () => {
    copyTo('shown');
    return open(
      '#/runs?run=shown',
      async (page) => {
        const caption = page.locator('.featured figcaption');
        const rows = textOf('whole/results.csv').split('\n').slice(1, 17);
        const bests = [0, 1, 2, 3].map((i) =>
          Math.max(...rows.slice(4 * i, 4 * i + 4).map((row) => row.split(',')[3])),
        );
        const worst = bests.indexOf(Math.min(...bests));
        await page.getByRole('img', { name: PALETTES.ember.join(', ') }).waitFor();
        await tilesOf(page, 'each generation').getByText(`Generation ${worst}`).click();
        await page.reload();
        await soon(() => caption.textContent()).toMatch(new RegExp(`^Generation ${worst} · fitness `));
        expect(Number((await caption.textContent()).split(' ').at(-1))).toBeCloseTo(bests[worst], 0.9);
        await expectUsable(page);
        const [heading, report] = await Promise.all(
          [page.locator('.facts'), page.getByRole('link', { name: 'Report' })].map((each) => each.boundingBox()),
        );
        expect(heading.x + heading.width).toBeLessThanOrEqual(report.x);
        expect(await (await send('run/report?run=shown')).text()).toContain('Champions');

        const [, words] = await commandsOn(page);
        const [{ bytes }] = await Promise.all([exportFrom(page, 'PNG'), box.ok(words)]);
        expect(bytes.equals(readFileSync(at('painting.png')))).toBe(true);

        await page.getByRole('link', { name: 'Watch it being made' }).click();
        await page.getByText('What it does').click();
        await soon(async () => Number(await page.locator('[data-score=fitness]').getAttribute('data-value'))).toBe(
          bests[worst],
        );
        await page.goBack();
        await soon(() => caption.textContent()).toContain(`Generation ${worst} `);

        rmSync(at(`runs/shown/paintings/000${worst}-best.msgpack`));
        await saying(page, 'Damaged, 4 of 4');
        expect([await page.locator('.lost').count(), await page.locator('.heading button').count()]).toEqual([2, 0]);
      },
      { isRefused: true },
    );
  });

  test('exports the painting that was clicked, though the run has since put another in its cell', async () => {
    copyTo('changing');
    const run = await RunFolder.open(at('runs/changing'));
    await open('#/runs?run=changing', (page) =>
      holding(run.folder, async () => {
        await saying(page, 'Running elsewhere');
        await tilesOf(page, 'map of styles').first().click();
        const cell = /Cell (\S+)/.exec(await page.locator('.featured figcaption').textContent())[1];
        const place = cell.split(',').map(Number);
        const { recipe } = await openArtwork(run.folder, { cell: place });
        await button(page, 'Export').click();

        const elite = run.eliteAt(place);
        const other = await run.painting((elite.generation + 1) % 4);
        await replaceElite(run, elite, other);
        await page.locator('.featured figcaption').getByText('999').waitFor({ state: 'attached' });
        const stale = { kept: { run: 'changing', cell, objective: elite.objective }, format: 'json', settings: {} };
        expect(await ask('export', stale)).toEqual({ refused: 400, error: expect.stringContaining('is gone') });

        await button(page, 'Recipe').click();
        expect(await page.getByRole('dialog').locator('code').textContent()).toContain('render cell.json');
        for (const name of ['Save cell.json first', 'Download']) {
          const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
          expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(recipe);
        }
      }),
    );
  });

  test('shows a command that reads the run.json of a run which flags cannot make', async () => {
    const body = structuredClone(BODIES.tripod);
    body.nodes.leg.size[0] = 1.5;
    await ask('runs', { name: 'own', settings: { ...TINY, body, generations: 1 } });
    await open('#/runs?run=own', async (page) => {
      await saying(page, 'Finished, 1 of 1');
      const [words] = await commandsOn(page);
      expect(words).toEqual(['evolve', '--config', 'runs/own/run.json']);
      await box.ok([...words, '--out', 'own-again', '--no-report']);
      expect(textOf('own-again/results.csv')).toBe(textOf('runs/own/results.csv'));
    });
  });
});

/** Stores a better painting for a cell, as a run would. */
async function replaceElite(run, { cell }, artwork) {
  const better = { generation: 3, index: 99, objective: 999 };
  await keepPainting(run.path('paintings'), better.generation, better.index, artwork);
  const elites = run.checkpoint.elites.map((elite) => (elite.cell === cell ? { ...elite, ...better } : elite));
  await writeCheckpoint(run.path('checkpoints'), { ...run.checkpoint, elites });
}
