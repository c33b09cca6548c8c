import { cos, sin } from '../../math/functions.js';
import type { Subject } from '../portrait/subject.js';
import type { SenseKind } from './sense.js';

/** The canvas is felt as this many patches each way, each by so many points each way, and once in so many simulated seconds. */
const PATCHES = 8;
const POINTS = 3;
const SECONDS = 1;
/** The places that it feels, on two rings about the torso, as lengths along its heading and across that. */
const FEELERS = [1.6, 3.2].flatMap((ring) =>
  Array.from({ length: 6 }, (_, i) => [ring * cos((i * Math.PI) / 3), ring * sin((i * Math.PI) / 3)]),
);

function survey(subject: Subject, patches: Float64Array): void {
  const { left, top, width, height } = subject.bounds;
  const side = PATCHES * POINTS;
  patches.fill(0);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const lack = subject.shortfall(left + (width * (column + 0.5)) / side, top + (height * (row + 0.5)) / side);
      patches[Math.floor(row / POINTS) * PATCHES + Math.floor(column / POINTS)] += lack / (POINTS * POINTS);
    }
  }
}

/** A sense of where ink is still wanting. Its readings are scaled to a fixed spread about their mean, so it is as keen late as early. */
export const shortfall: SenseKind = {
  observations: FEELERS.map((_, feeler) => `shortfall ${feeler}`),
  actions: [],
  create({ world: { poses }, canvas }) {
    const { subject } = canvas;
    const [patches, readings] = [new Float64Array(PATCHES * PATCHES), new Float64Array(FEELERS.length)];
    let surveyed = -Infinity;
    return {
      observe() {
        if (!subject) return readings;
        if (canvas.time - surveyed >= SECONDS) [surveyed] = [canvas.time, survey(subject, patches)];
        const { left, top, width, height } = subject.bounds;
        const [x, z] = [poses.axis(0, 0, 0), poses.axis(0, 0, 2)];
        const level = Math.sqrt(x * x + z * z) || 1;
        let [total, squares] = [0, 0];
        FEELERS.forEach(([along, aside], i) => {
          const column = Math.floor((PATCHES * (poses.centre(0, 0) + (along * x - aside * z) / level - left)) / width);
          const row = Math.floor((PATCHES * (poses.centre(0, 2) + (along * z + aside * x) / level - top)) / height);
          readings[i] =
            Math.min(column, row) >= 0 && Math.max(column, row) < PATCHES ? patches[row * PATCHES + column] : 0;
          total += readings[i];
          squares += readings[i] * readings[i];
        });
        const mean = total / readings.length;
        const deviation = Math.sqrt(Math.max(squares / readings.length - mean * mean, 0)) + 1e-3;
        for (let i = 0; i < readings.length; i++) readings[i] = (0.5 * (readings[i] - mean)) / deviation;
        return readings;
      },
    };
  },
};
