import { BLACK, MarkList, WHITE } from '../../src/drawing/drawing.js';
import { Random } from '../../src/math/random.js';

/** Pixels from a function of x and y that gives a grey level or [r, g, b]. */
export function pixelsOf(width, height, colourAt) {
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let i = 0; i < width * height; i++) {
    const colour = colourAt(i % width, Math.floor(i / width));
    data.set(Array.isArray(colour) ? colour : [colour, colour, colour], i * 4);
  }
  return { width, height, data };
}

/** 256 x 256 levels from a function of x and y. */
export function levelsOf(levelAt) {
  return Uint8Array.from({ length: 65536 }, (_, i) => levelAt(i % 256, i >> 8));
}

export function inkOf({ data }) {
  return Uint8Array.from({ length: data.length / 4 }, (_, i) => 255 - data[i * 4]);
}

/** A drawing of [x, y, radius, colour] marks, on a white square from 0 to `side`. */
export function drawingOf(marks, side = 256, ground = {}) {
  const list = new MarkList();
  for (const [x, y, radius, colour = BLACK] of marks) list.add(x, y, radius, colour);
  return {
    bounds: { left: 0, top: 0, width: side, height: side },
    background: WHITE,
    blend: 'darken',
    ...ground,
    marks: list.marks,
  };
}

export function scatter(seed, count, largest = 3) {
  const random = Random.of(seed, 'scatter');
  return drawingOf(
    Array.from({ length: count }, () => [random.uniform(0, 256), random.uniform(0, 256), random.uniform(0, largest)]),
  );
}

/** The mean absolute difference between two arrays of levels. */
export function meanDifference(a, b) {
  if (a.length !== b.length) throw new Error(`The pictures hold ${a.length} and ${b.length} levels.`);
  return a.reduce((total, level, i) => total + Math.abs(level - b[i]), 0) / a.length;
}
