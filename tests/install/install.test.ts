// The package as users get it. These take minutes and need the npm registry, so `npm run test:install` runs them apart.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { parse } from 'shell-quote';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium, visit } from '../support/browser.js';
import { sandbox } from '../support/cli.js';
import { logIn } from '../support/login.js';
import { PATIENCE_MS } from '../support/patience.js';
import { hasProgram } from '../support/programs.js';
import { homeAt } from '../support/studio.js';

const { at } = sandbox();
const tool = (name) => resolve('node_modules/.bin', name);
const run = async (cwd, program, words, env) =>
  (await promisify(execFile)(program, words, { cwd, env: { ...process.env, ...env } })).stdout;
const bin = (folder) => at(folder, 'node_modules/.bin/bowerbird');
const blocksIn = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code);

async function install(folder, source) {
  mkdirSync(at(folder));
  writeFileSync(at(folder, 'package.json'), '{ "type": "module" }');
  await run(at(folder), 'npm', ['install', '--prefer-offline', '--no-audit', source]);
}

async function expectStudio(folder, cwd, words = ['studio']) {
  const studio = spawn(bin(folder), [...words, '--port', '0'], { cwd, env: { ...process.env, ...homeAt(at('home')) } });
  const { url, cookie } = await logIn(String(await once(studio.stdout, 'data')).trim());
  const get = (path) => fetch(url + path, { headers: { cookie } });
  const script = /src="(.*?)"/.exec(await (await get('/')).text())[1];
  const statuses = await Promise.all([script, '/api/examples'].map(async (path) => (await get(path)).status));
  studio.kill('SIGINT');
  expect([statuses, await once(studio, 'exit')]).toEqual([
    [200, 200],
    [0, null],
  ]);
}

beforeAll(async () => {
  const [{ filename }] = JSON.parse(
    (await run('.', 'npm', ['pack', '--json', '--pack-destination', at()])).replace(/^.*?(?=^\[$)/ms, ''),
  );
  await install('packed', at(filename));
  await run('.', tool('publint'), ['--strict', at(filename)]);
}, 6 * PATIENCE_MS);

test.each(['packed', 'git'])(
  'from %s, the commands work in an empty folder',
  async (folder) => {
    if (folder === 'git') await install(folder, `git+file://${resolve('.')}`);
    const bowerbird = (words) => run(at(folder), bin(folder), words.split(' '));
    expect(await bowerbird('evolve --generations 1 --population 4 --seconds 5')).toContain('best.png');
    await bowerbird('crabs -o crabs.png --size 300');
    expect(JSON.parse(await bowerbird('measure crabs.png --json'))[0].fitness).toBeGreaterThan(0);
    await bowerbird('paint -o liked --preset enso --count 5 --size 200 --seed 1');
    await bowerbird('crabs -o others --count 5 --size 200 --seed 1');
    expect(JSON.parse(await bowerbird('taste liked others -o taste.json --json')).r).toBeGreaterThan(0.8);
    await bowerbird('render liked/1.png -o piece.html');
    await expectStudio(folder, at(folder));
    for (const bundle of ['cli', 'browser', 'player', 'studio']) {
      expect(existsSync(at(folder, 'node_modules/bowerbird/dist', bundle, 'licences.md')), bundle).toBe(true);
    }
    const built = readdirSync(at(folder, 'node_modules'), { recursive: true }).filter((path) =>
      /build.Release/.test(path),
    );
    expect(built).toEqual([]);
  },
  6 * PATIENCE_MS,
);

test('a TypeScript project gets right types from both entry points', async () => {
  writeFileSync(
    at('packed/typed.ts'),
    `import { type Drawing, crabRecipe, draw } from 'bowerbird';
    import { RunFolder } from 'bowerbird/node';
    const drawing: Drawing = await draw(crabRecipe({ preset: 'shore', seed: 1 }));
    export const xs: Float32Array = drawing.marks.x;
    export const done: number = (await RunFolder.create('run', { body: 'worm', brush: 'dry', seed: 1 })).generationsDone;
    // @ts-expect-error
    crabRecipe({ preset: 'desert', seed: 1 });
    // @ts-expect-error
    await RunFolder.create('run', { vision: 'x-ray', seed: 1 });`,
  );
  const flags = `--strict --noEmit --module nodenext --target es2023 --types node --typeRoots ${resolve('node_modules/@types')}`;
  await run(at('packed'), tool('tsc'), [...flags.split(' '), 'typed.ts']).catch(({ stdout }) => expect.fail(stdout));
});

describe.skipIf(!hasProgram('chromium'))('in a browser', () => {
  async function opening(root, path, look) {
    const server = serve({ fetch: new Hono().use(serveStatic({ root })).fetch, hostname: '127.0.0.1', port: 0 });
    const [browser] = await Promise.all([launchChromium(), once(server, 'listening')]);
    onTestFinished(async () => (await browser.close(), void server.close()));
    const home = `http://127.0.0.1:${server.address().port}`;
    await visit(browser, home + path, home, look, { locale: 'en-US' });
  }

  const pageFor = (from) => `<!doctype html><link rel="icon" href="data:,"><script type="module">
    import { crabRecipe, draw, webSupplies } from '${from}';
    window.count = async (recipe) => (await draw(recipe ?? crabRecipe({ seed: 1 }), webSupplies())).marks.x.length;
  </script>`;

  async function expectCore(page, requests) {
    const hasPhysics = () => requests.some((url) => url.includes('Havok'));
    expect([(await page.evaluate('count()')) > 1000, hasPhysics()]).toEqual([true, false]);
    expect([await page.evaluate(`count(${readFileSync('examples/hexapod.json')})`), hasPhysics()]).toEqual([
      3466,
      true,
    ]);
  }

  test('a plain page needs one folder and one import, and loads the physics only for a creature', async () => {
    cpSync(at('packed/node_modules/bowerbird/dist/browser'), at('site/bowerbird'), { recursive: true });
    writeFileSync(at('site/plain.html'), pageFor('./bowerbird/bowerbird.js'));
    await opening(at('site'), '/plain.html', expectCore);
  });

  test('a Vite project can use the core', async () => {
    writeFileSync(at('packed/index.html'), pageFor('bowerbird'));
    await run(at('packed'), tool('vite'), ['build']);
    await opening(at('packed/dist'), '/', expectCore);
  });

  test('the p5 sketch steps a creature, draws its marks on its own canvas, and measures it', async () => {
    const folder = at('packed/node_modules/bowerbird/examples/p5');
    cpSync('node_modules/p5/lib/p5.min.js', join(folder, 'p5.js'));
    // p5 asks its CDN for its messages, unless it finds some beside the page.
    writeFileSync(join(folder, 'en-US.json'), '{}');
    writeFileSync(
      join(folder, 'local.html'),
      readFileSync(join(folder, 'index.html'), 'utf8').replace(/https:[^"]+/, 'p5.js'),
    );
    await opening(at('packed/node_modules/bowerbird'), '/examples/p5/local.html', async (page) => {
      await expect
        .poll(() => page.getByRole('status').textContent(), { timeout: PATIENCE_MS })
        .toMatch(/dimension 1\.[3-9]\d, colourfulness [1-9]\d/);
    });
  });
});

describe.skipIf(!hasProgram('ffmpeg'))("the manual's examples", () => {
  /** Later flags win, so these shrink an example without changing what it shows. */
  const SHRINKING = {
    evolve: '--generations 2 --population 4 --seconds 8',
    resume: '--generations 3',
    reproduce: '--quick',
    retest: '--poses 2',
  };

  test.each(['README.md', 'docs/artists.md', 'docs/researchers.md'])(
    'the commands of %s',
    async (page) => {
      const cwd = at('packed', page.replace(/\W/g, '-'));
      cpSync('examples', join(cwd, 'examples'), { recursive: true });
      const lines = blocksIn(page, 'sh').flatMap((block) => block.replaceAll('\\\n', '').split('\n'));
      const commands = lines
        .filter((line) => line.startsWith('npx bowerbird'))
        .map((line) =>
          parse(line)
            .filter((word) => typeof word === 'string')
            .slice(2),
        );
      expect(commands.length).toBeGreaterThan(4);
      for (const words of commands) {
        const small = words.includes('--audition') ? ['--audition', '4'] : [];
        if (words[0] === 'studio') await expectStudio('packed', cwd, words);
        else await run(cwd, bin('packed'), [...words, ...(SHRINKING[words[0]]?.split(' ') ?? []), ...small]);
      }
    },
    6 * PATIENCE_MS,
  );

  const python = process.env.BOWERBIRD_PYTHON;
  if (!python) {
    console.warn(
      'Skipping the Python examples: BOWERBIRD_PYTHON does not name a Python with cma, gymnasium and msgpack.',
    );
  }
  test.skipIf(!python && !process.env.CI)('the Python of the researchers and formats pages', async () => {
    const cwd = at('packed/python');
    await run(
      at('packed'),
      bin('packed'),
      'evolve --out python --generations 13 --population 4 --seconds 5 --seed 1'.split(' '),
    );
    const [marks] = blocksIn('docs/formats.md', 'python');
    expect(Number(await run(cwd, python, ['-c', `${marks}print(len(x))`]))).toBeGreaterThan(0);
    const [search] = blocksIn('docs/researchers.md', 'python');
    expect(await run(cwd, python, ['-c', search.replace('range(30)', 'range(2)')])).toMatch(/^1 \d+\.\d/m);
    expect(existsSync(join(cwd, 'found.json'))).toBe(true);
  });

  test.skipIf(!python && !process.env.CI)(
    "the Gymnasium environment passes check_env, and the page's example runs",
    async () => {
      const cwd = at('packed/gym');
      cpSync('examples/python', cwd, { recursive: true });
      const checking = [
        'from gymnasium.utils.env_checker import check_env',
        'env = gym.make("Bowerbird-v0", seconds=2).unwrapped',
        'check_env(env)',
        'env.close()',
        'print(observations.shape[0])',
      ];
      expect(
        Number(await run(cwd, python, ['-c', blocksIn('docs/researchers.md', 'python')[1] + checking.join('\n')])),
      ).toBe(8);
      expect(await run(cwd, python, ['bowerbird_gym.py'])).toMatch(/scored \[ ?[1-9]/);
    },
  );

  test('the reference is what the commands say', async () => {
    await run('.', process.execPath, ['scripts/reference.js', at('reference.md')]);
    expect(readFileSync(at('reference.md'), 'utf8')).toBe(readFileSync('docs/reference.md', 'utf8'));
  });
});
