import { measure } from '../src/critic/critic.js';
import { type Pixels } from '../src/drawing/raster.js';
import { rasterise } from '../src/media/easel.js';
import { evaluate } from '../src/evolution/evaluation.js';
import { Random } from '../src/math/random.js';
import { supplies } from '../src/files/supplies.js';
import { plainFractalCode } from '../tests/critic/plain-fractal.js';
import { inkOf, pixelsOf, scatter } from '../tests/support/pictures.js';
import { relativeOf } from './creatures.js';
import { milliseconds, report, time, timeOnce } from './timing.js';

const random = Random.of('noise');
const pictures: [string, Pixels, number][] = [];
for (let seed = 0; pictures.length < 3; seed++) {
  const { drawing, scores } = await evaluate(relativeOf(seed), supplies());
  if (Number(scores.coverage) >= 0.25) pictures.push(['an evolved painting', rasterise(drawing, 256), 80]);
}
pictures.push(['scattered dabs', rasterise(scatter(1, 4000), 256), 80]);
pictures.push(['noise', pixelsOf(256, 256, () => random.integer(0, 255)), 5]);

// The plain search does the same work on every image.
const plain = await timeOnce(() => plainFractalCode(inkOf(pictures[0][1])));
for (const [name, pixels, target] of pictures) {
  const whole = await time(() => measure(pixels, ['fitness']));
  const coverage = Math.round(100 * Number(measure(pixels, ['fitness']).scores.coverage));
  report(
    `plain search / whole fitness, on ${name} (${coverage}% ink)`,
    plain / whole,
    ['at least', target],
    milliseconds(plain, whole),
  );
}
