import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureDrawing } from '../../src/critic/critic.js';
import { openArtwork } from '../../src/operations/artworks.js';
import { fingerprint } from '../../src/exports/stamp.js';

// As docs/results.md and docs/performance.md give them.
const FITNESSES = {
  'hexapod.json': 357.42860436495744,
  'wide.json': 545.5834059029428,
  'narrow.json': 482.58844544738366,
  'stippler.json': 864.0673882347862,
  'best.json': 912.5451522654242,
};

// These are the marks of engine 1. If they change, so does every user's picture: undo the change, or raise ENGINE.
test.each(readdirSync('examples').filter((name) => name.endsWith('.json')))(
  '%s gives the marks that it always has',
  async (name) => {
    const { drawing } = await openArtwork(`examples/${name}`);
    expect(fingerprint(drawing)).toMatchSnapshot();
    if (name in FITNESSES) {
      expect(measureDrawing(drawing, 'fitness', { width: 256, height: 256 }).scores.fitness).toBe(FITNESSES[name]);
    }
  },
);
