import { readFileSync, readdirSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readPaintings } from '../../src/studies/vision-data.js';
import { sandbox } from '../support/cli.js';

const { at, ok, run } = sandbox();

test('collected paintings train a model that creatures can see through', async () => {
  const collect =
    'vision collect --out data --paintings 200 --population 4 --generations 3 --seconds 4 --workers 1 --seed';
  await ok(`${collect} 1`);
  expect(readdirSync(at('data'))).toEqual(['collection.json', 'evolution-0', 'evolution-1', 'snapshots']);
  expect((await run(`${collect} 2`)).stderr).toContain('began with "seed" as 1, not 2');

  const { training, heldOut } = await readPaintings(at('data'));
  expect([training.length, heldOut.length]).toEqual([190, 10]);
  const ink = heldOut.map((painting) => painting.reduce((a, b) => a + b, 0));
  expect(ink).toEqual(ink.toSorted((a, b) => a - b));
  expect(ink[9]).toBeGreaterThan(ink[0]);

  expect(await ok('vision train --data data --out model --epochs 2 --seed 1')).toMatch(
    /narrow: VAE 0\.\d+, PCA 0\.\d+/,
  );
  expect((await sharp(at('model/reconstructions.png')).metadata()).height).toBe(6 * 68 + 4);
  expect((await run('vision train --data data --out model --epochs 3')).stderr).toContain(
    'began with "epochs" as 2, not 3',
  );

  await ok(
    'evolve --out run --vision-model model/vision.msgpack --generations 1 --population 4 --seconds 2 --workers 1 --no-report',
  );
  expect(readFileSync(at('run/vision.msgpack')).equals(readFileSync(at('model/vision.msgpack')))).toBe(true);
  await ok('evolve --out rerun --config run/run.json --workers 1 --no-report');
  expect(readFileSync(at('rerun/vision.msgpack')).equals(readFileSync(at('model/vision.msgpack')))).toBe(true);
  await ok('render run/paintings/0000-best.json -o again.png --size 256');
  expect(readFileSync(at('again.png')).equals(readFileSync(at('run/best.png')))).toBe(true);
});
