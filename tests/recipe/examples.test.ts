import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureDrawing } from '../../src/critic/critic.js';
import { openArtwork } from '../../src/node/artworks.js';
import { fingerprint } from '../../src/node/exports/stamp.js';

// These are the marks of engine 1. If they change, so does every user's picture: undo the change, or raise ENGINE.
test.each(readdirSync('examples').filter((name) => name.endsWith('.json')))(
  '%s gives the marks that it always has',
  async (name) => {
    expect(fingerprint((await openArtwork(`examples/${name}`)).drawing)).toMatchSnapshot();
  },
);

test('the hexapod, simulated anew, paints at the fitness that its run recorded', async () => {
  const { drawing } = await openArtwork('examples/hexapod.json');
  expect(measureDrawing(drawing, 'fitness', { width: 256, height: 256 }).scores.fitness).toBe(357.42860436495744);
});
