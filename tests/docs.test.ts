import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { sandbox } from './support/cli.js';

const { at, ok } = sandbox();
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const programsIn = (page) => [...readFileSync(page, 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

beforeAll(async () => {
  mkdirSync(at('node_modules'));
  symlinkSync(resolve('.'), at('node_modules/bowerbird'));
  await ok('crabs -o sheet --count 2 --size 100');
});

test.each(
  ['docs/library.md', 'docs/extending.md', 'docs/breeding.md'].flatMap(programsIn).map((code, i) => [i + 1, code]),
)("the library's example %i runs against the built package", (number, code) => {
  writeFileSync(at(`${number}.mjs`), code);
  expect(execFileSync(process.execPath, [`${number}.mjs`], { cwd: at(), encoding: 'utf8' })).toMatch(/\d\.?\d/);
});

test('the example objective runs', async () => {
  writeFileSync(at('mine.mjs'), programsIn('docs/creatures.md')[0]);
  expect(await ok('evolve --objective mine.mjs --generations 1 --population 4 --seconds 10 --seed 1')).toMatch(
    /objective -?\d/,
  );
});

test.each(PAGES)('every link in %s leads to a file', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, path]) =>
    join(dirname(page), path),
  );
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});
