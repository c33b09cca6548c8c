import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { presetsFor } from '../src/creature/presets.js';
import { PRESETS } from '../src/index.js';

const read = (path) => readFileSync(path, 'utf8');
const noticesIn = (folder) => read(`dist/${folder}/licences.md`);

test.each([
  ['studio', '@babylonjs/havok'],
  ['studio', '@fontsource-variable/inter'],
  ['studio', '@msgpack/msgpack'],
  ['studio', 'three'],
  ['browser', '@babylonjs/havok'],
  ['browser', 'zod'],
  ['browser', 'delaunator'],
  ['browser', 'assemblyscript'],
  ['cli', 'commander'],
])('dist/%s has the whole licence of %s', (folder, name) => {
  expect(noticesIn(folder)).toContain(read(`node_modules/${name}/LICENSE`).trim());
});

test('every Node that the package admits is one that its libraries and its build admit', () => {
  const { packages } = JSON.parse(read('package-lock.json'));
  const admitted = JSON.parse(read('package.json')).engines.node;
  const needed = Object.entries(packages).filter(
    ([path, { dev, optional }]) => (!dev && !optional) || /\/(vite|rolldown|native|assemblyscript)$/.test(path),
  );
  expect(needed.filter(([, { engines }]) => !subset(admitted, engines?.node ?? '*')).map(([path]) => path)).toEqual([]);
});

test('the built command can be run by its own name', () => {
  expect(execFileSync('dist/cli/main.js', ['--version'], { encoding: 'utf8' })).toMatch(/^\d+\.\d+/);
});

test('the studio has a picture of every preset that needs no photo', () => {
  const names = [...presetsFor(false), ...Object.keys(PRESETS)];
  expect(readdirSync('src/studio/app/presets')).toEqual(names.map((name) => `${name}.webp`).sort());
});
