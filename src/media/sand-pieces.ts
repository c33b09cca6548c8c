// What each mark is in sand: a pellet, or a stretch of a ridge.
import { median } from 'd3-array';
import type { Drawing, Marks } from '../drawing/drawing.js';
import { markDistance, strokesOf } from '../drawing/strokes.js';

/** A stroke is a ridge if it has this many marks, and they are on average closer than `RIDGE_STEP` of their radii. */
const LEAST_RIDGE = 3;
const RIDGE_STEP = 1.2;
/** A ridge leaves out marks that are within this many radii of the last that it kept. */
const LEAST_STEP = 0.35;
/** The height of a pellet's centre, how much each pellet under it adds, and the most that count. The first two are in radii. */
const SEAT = 0.72;
const STOREY = 0.55;
const MOST_STOREYS = 3;
/** Pellets heap up if they share a square of this many typical radii. The grid has at most `MOST_CELLS` a side. */
const HEAP_CELL = 1.1;
const MOST_CELLS = 2048;
const SAMPLES = 1000;

export const PELLET = 0;
export const RIDGE = 1;
const LEFT_OUT = 2;

export interface SandPieces {
  typicalRadius: number;
  /** For each mark: `PELLET`, `RIDGE` or `LEFT_OUT`. */
  kinds: Uint8Array;
  /** The mark of its stroke that it follows, or itself. */
  before: Uint32Array;
  /** The height of a pellet's centre, in its radii. */
  seats: Float32Array;
}

function isRidge(marks: Marks, stroke: number[]): boolean {
  let spare = 0;
  for (let i = 1; i < stroke.length; i++) {
    spare += RIDGE_STEP * marks.radius[stroke[i]] - markDistance(marks, stroke[i - 1], stroke[i]);
  }
  return stroke.length >= LEAST_RIDGE && spare > 0;
}

/** Marks the strokes that are dense enough as ridges, and thins them. */
function findRidges(marks: Marks, { kinds, before }: SandPieces): void {
  for (const stroke of strokesOf(marks).filter((each) => isRidge(marks, each))) {
    let kept = stroke[0];
    for (const mark of stroke) {
      const isEnd = mark === stroke[0] || mark === stroke.at(-1);
      const isNeeded = isEnd || markDistance(marks, kept, mark) >= LEAST_STEP * marks.radius[mark];
      kinds[mark] = isNeeded ? RIDGE : LEFT_OUT;
      before[mark] = kept;
      if (isNeeded) kept = mark;
    }
  }
}

/** Lifts each pellet by those that lay there first. */
function heapUp({ marks: { x, y }, bounds }: Drawing, { kinds, seats, typicalRadius }: SandPieces): void {
  const cell = HEAP_CELL * typicalRadius;
  const columns = Math.min(Math.ceil(Math.max(bounds.width, bounds.height) / cell), MOST_CELLS);
  const counts = new Uint8Array(columns * columns);
  for (let mark = 0; mark < x.length; mark++) {
    const [column, row] = [Math.floor((x[mark] - bounds.left) / cell), Math.floor((y[mark] - bounds.top) / cell)];
    if (kinds[mark] !== PELLET || Math.min(column, row) < 0 || Math.max(column, row) >= columns) continue;
    const at = row * columns + column;
    seats[mark] += STOREY * counts[at];
    counts[at] = Math.min(counts[at] + 1, MOST_STOREYS);
  }
}

/** A crab's marks are always pellets. */
export function piecesOf(drawing: Drawing): SandPieces {
  const { marks, holes, bounds } = drawing;
  const { stroke, radius } = marks;
  const count = Math.min(SAMPLES, radius.length);
  const sample = Array.from({ length: count }, (_, i) => radius[Math.floor((i * radius.length) / count)]);
  const pieces = {
    typicalRadius: median(sample) || bounds.width / MOST_CELLS,
    kinds: new Uint8Array(radius.length),
    before: new Uint32Array(radius.length).map((_, mark) =>
      stroke && stroke[mark - 1] === stroke[mark] ? mark - 1 : mark,
    ),
    seats: new Float32Array(radius.length).fill(SEAT),
  };
  if (stroke && !holes) findRidges(marks, pieces);
  heapUp(drawing, pieces);
  return pieces;
}
