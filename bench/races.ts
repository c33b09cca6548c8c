// What evolution and its sense add to a portraitist. PHOTOS names a folder of other photos.
import { resolve } from 'node:path';
import { growBody } from '../src/creature/body/body.js';
import { weightNamesOf } from '../src/creature/policies/weights.js';
import { sliceMarks } from '../src/drawing/drawing.js';
import type { Photo } from '../src/drawing/photo.js';
import { likeness } from '../src/evolution/likeness.js';
import { readPhoto } from '../src/files/colour-files.js';
import { supplies } from '../src/files/supplies.js';
import { Random } from '../src/math/random.js';
import { medianEstimate } from '../src/math/statistics.js';
import { findImages } from '../src/operations/find-images.js';
import { draw } from '../src/recipe/draw.js';
import { paintingRecipe } from '../src/recipe/painting.js';
import { median, report } from './timing.js';

const files = (await findImages([process.env.PHOTOS ?? 'examples/photos'])).map((file) => resolve(file));

/** The race has one coat and one drop, so that the creature must get about by itself. */
const RACE = { seconds: 600, coats: [{ size: 0.8, opacity: 0.6, hatching: 0.5 }] };

/** The simulated seconds until the likeness is 0.85, or the race's whole length if it never is. */
async function secondsToLikeness(
  picture: Photo,
  seed: number,
  weigh: (weight: number, name: string) => number,
): Promise<number> {
  const recipe = paintingRecipe({ picture, seed, ...RACE });
  const names = weightNamesOf(growBody(recipe.body), recipe.settings);
  const drawing = await draw(
    { ...recipe, weights: recipe.weights.map((weight, i) => weigh(weight, names[i])) },
    supplies(),
  );
  let [before, after] = [0, RACE.seconds];
  while (after - before > 1) {
    const seconds = (before + after) / 2;
    const marks = sliceMarks(drawing.marks, 0, drawing.marks.time!.findLastIndex((time) => time <= seconds) + 1);
    if ((likeness({ ...drawing, marks }, picture) ?? 0) >= 0.85) after = seconds;
    else before = seconds;
  }
  return after;
}

const races: { evolved: number; blind: number; untrained: number }[] = [];
for (const [i, file] of files.entries()) {
  const picture = await readPhoto(file);
  const untrained: number[] = [];
  for (let creature = 0; creature < 10; creature++) {
    const random = Random.of('untrained', creature);
    untrained.push(await secondsToLikeness(picture, 201 + creature, () => random.normal(0, 0.5)));
  }
  for (const pose of [301 + i, 401 + i, 501 + i]) {
    const evolved = await secondsToLikeness(picture, pose, (weight) => weight);
    const blind = await secondsToLikeness(picture, pose, (weight, name) => (name.includes('shortfall') ? 0 : weight));
    races.push({ evolved, blind, untrained: median(untrained) });
  }
}
for (const [rival, most] of [
  ['untrained', 0.5],
  ['blind', 0.75],
] as const) {
  const { value, low, high } = medianEstimate(races.map((race) => race.evolved / race[rival]));
  const unfinished = ([rival, 'evolved'] as const).map(
    (who) => `${who} ${races.filter((race) => race[who] === RACE.seconds).length}`,
  );
  report(
    `time to 0.85, evolved / ${rival}`,
    value,
    ['at most', most],
    `${low.toFixed(2)} to ${high.toFixed(2)}; of ${races.length} races, never there: ${unfinished.join(', ')}`,
  );
}
