import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Overlay } from '../../src/exports/animals/overlay.js';
import { Replay } from '../../src/exports/animals/replay.js';
import { framesOf } from '../../src/exports/frames.js';
import { supplies } from '../../src/files/supplies.js';
import { crabRecipe, draw, rasterise } from '../../src/index.js';
import { paintingRecipe } from '../../src/recipe/painting.js';
import { createEnvironment, createPolicy } from '../../src/recipe/stepping.js';
import { sandbox } from '../support/cli.js';
import { hasProgram } from '../support/programs.js';

const { at, ok } = sandbox();
const PAGE = { width: 120, height: 90, margin: 4 };
const artworkOf = async (recipe) => ({ recipe, drawing: await draw(recipe, supplies()) });
const crabs = await artworkOf(crabRecipe({ preset: 'paper', seed: 1 }));
const creature = await artworkOf(paintingRecipe({ seed: 1, seconds: 12, coats: 2, brush: 'pour', medium: 'flat' }));

async function film(artwork, settings, count = 10) {
  const frames = [];
  for await (const frame of framesOf(artwork, PAGE, count, settings)) frames.push(Buffer.from(frame));
  return frames;
}

describe.each([
  ['a crab', crabs],
  ['a creature', creature],
])('%s', (_, artwork) => {
  const finished = Buffer.from(rasterise(artwork.drawing, PAGE, artwork.recipe.style).data);

  test('shows while the marks are made, and not in the frames that hold the finished picture', async () => {
    const [shown, bare] = [await film(artwork), await film(artwork, { animal: false })];
    expect(shown.map((frame, i) => frame.equals(bare[i]))).toEqual([...Array(8).fill(false), true, true]);
    expect(shown[9].equals(finished)).toBe(true);
  });

  test('is absent from a film of one frame', async () => {
    expect((await film(artwork, {}, 1))[0].equals(finished)).toBe(true);
  });
});

test('a replay has a brush over each mark at its time, in every coat', async () => {
  const { recipe, drawing } = await artworkOf(paintingRecipe({ seed: 1, seconds: 20, coats: 2, brush: 'trail' }));
  const { x, y, time } = drawing.marks;
  const environment = await createEnvironment(recipe, supplies());
  const replay = new Replay(environment, createPolicy(recipe));
  for (const share of [0.1, 0.3, 0.6, 0.9]) {
    const mark = Math.floor(share * x.length);
    const { tips } = replay.postureAt(time[mark])!;
    expect(Math.min(...tips.map((tip) => Math.hypot(tip.x - x[mark], tip.y - y[mark])))).toBeLessThan(0.3);
  }
  expect(replay.postureAt(21)).toBeUndefined();
  environment.release();
});

test('a creature that cannot be simulated again is left out, with a note', async () => {
  const onNote = vi.fn();
  const frames = await film({ ...creature, recipe: { ...creature.recipe, visionModel: '0'.repeat(64) } }, { onNote });
  expect(Buffer.concat(frames).equals(Buffer.concat(await film(creature, { animal: false })))).toBe(true);
  expect(onNote.mock.calls).toEqual([[expect.stringContaining('--vision-model')]]);
});

test('shadows that overlap are no darker than one, and a solid covers them', () => {
  const overlay = new Overlay({ left: 0, top: 0, width: 20, height: 1 }, { width: 20, height: 1 });
  const disc = (x, radius) => ({ corners: [[x, 0.5]], radius, blur: 1, bevel: 1, colour: 0x0a0000ff });
  const figure = { shadows: [disc(4, 6), disc(8, 6)], solids: [disc(11.5, 2)] };
  const pixels = overlay.show(new Uint8Array(80).fill(255), figure, 1);
  expect(pixels[4 * 0]).toBeLessThan(200);
  expect([6, 11, 19].map((x) => pixels[4 * x])).toEqual([pixels[0], 10, 255]);
});

test.runIf(hasProgram('ffmpeg'))('--no-animal changes a film', async () => {
  const words = 'crabs --preset paper --seed 1 --size 100 --duration 1 --fps 4';
  await ok(`${words} -o shown.gif`);
  await ok(`${words} -o bare.gif --no-animal`);
  expect(readFileSync(at('shown.gif')).equals(readFileSync(at('bare.gif')))).toBe(false);
});
