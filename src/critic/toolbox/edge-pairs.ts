// Second-order entropy: how little one edge's orientation tells of another's (Redies, Brachmann and Wagemans, 2017).
import type { Size } from '../../drawing/page.js';
import type { Workspace } from '../../kernels/workspace.js';
import { atan2, mean } from '../../math/functions.js';
import type { Point } from '../../math/line.js';
import { entropyOf } from '../entropy.js';
import { ORIENTATIONS } from './gabor.js';

export interface Edge {
  x: number;
  y: number;
  orientation: number;
  weight: number;
}

/** Pairs count from the first of these distances, in pixels, to just below the second. */
const [NEAREST, FURTHEST] = [20, 240];
const DIRECTIONS = 2 * ORIENTATIONS;
/** A histogram has a row of this many distances for each direction. Pairs that are too far apart share the last few. */
const ROW = 256;
/** A step down the picture has a direction of up to half a turn, and its first edge's orientation adds up to a whole one. */
const ROWS = DIRECTIONS / 2 + DIRECTIONS;
/** A distance and direction whose pairs weigh no more than this is left out. */
const LEAST_WEIGHT = 1;

/** Places are numbered with this stride, so that the difference of two tells both the rows and the columns between them. */
function strideOf({ width }: Size): number {
  return 2 * width - 1;
}

/** For each step to a later place, the byte offset of its direction and distance in a histogram. */
function cellsOfSteps(size: Size, workspace: Workspace): Uint16Array {
  const [stride, rows] = [strideOf(size), Math.min(size.height, FURTHEST)];
  const cells = workspace.take(Uint16Array, (rows - 1) * stride + size.width);
  for (let dy = 0; dy < rows; dy++) {
    for (let dx = 0; dx < size.width; dx++) {
      const distance = Math.round(Math.sqrt(dx * dx + dy * dy));
      const isNear = distance < FURTHEST;
      const direction = isNear ? Math.round((atan2(dy, dx) / (2 * Math.PI)) * DIRECTIONS) : 0;
      const column = isNear ? distance : FURTHEST + (dx % (ROW - FURTHEST));
      if (dy > 0) cells[dy * stride - dx] = 4 * ((DIRECTIONS / 2 - direction) * ROW + column);
      cells[dy * stride + dx] = 4 * (direction * ROW + column);
    }
  }
  return cells;
}

/** The edges of each orientation, as the kernel takes them. */
function listsOf(edges: Edge[], stride: number, workspace: Workspace): { start: number; count: number }[] {
  const groups = Map.groupBy(edges, ({ orientation }) => orientation);
  return Array.from({ length: ORIENTATIONS }, (_, orientation) => {
    const group = groups.get(orientation) ?? [];
    const places = workspace.take(Int32Array, 2 * group.length);
    const weights = new Float32Array(places.buffer, places.byteOffset, places.length);
    group.forEach(({ x, y, weight }, i) => {
      places[2 * i] = y * stride + x;
      weights[2 * i + 1] = weight;
    });
    return { start: places.byteOffset, count: group.length };
  });
}

/** The weight of all ordered pairs: by distance, by direction plus the first's orientation, and by the turn between the two. */
function pairWeights(edges: Edge[], size: Size, workspace: Workspace): Float64Array {
  const cells = cellsOfSteps(size, workspace);
  const lists = listsOf(edges, strideOf(size), workspace);
  const counts = workspace.take(Float32Array, ROWS * ROW);
  const weights = workspace.take(Float64Array, FURTHEST * DIRECTIONS * ORIENTATIONS);
  for (let turn = 0; turn < ORIENTATIONS; turn++) {
    counts.fill(0);
    lists.forEach((from, orientation) => {
      const to = lists[(orientation + turn) % ORIENTATIONS];
      const turned = counts.subarray(2 * orientation * ROW).byteOffset;
      workspace.kernels.countPairs(from.start, from.count, to.start, to.count, cells.byteOffset, cells.length, turned);
    });
    // The kernel takes each pair one way round. The other way, the step and the turn are both reversed.
    for (let row = 0; row < ROWS; row++) {
      const forth = (row % DIRECTIONS) * ORIENTATIONS + turn;
      const back =
        ((row + DIRECTIONS / 2 + 2 * turn) % DIRECTIONS) * ORIENTATIONS + ((ORIENTATIONS - turn) % ORIENTATIONS);
      for (let distance = NEAREST; distance < FURTHEST; distance++) {
        weights[distance * DIRECTIONS * ORIENTATIONS + forth] += counts[row * ROW + distance];
        weights[distance * DIRECTIONS * ORIENTATIONS + back] += counts[row * ROW + distance];
      }
    }
  }
  return weights;
}

/** For each distance that has pairs, the entropy of their turns, as a mean over directions. Edges come row by row. */
export function entropyByDistance(edges: Edge[], size: Size, workspace: Workspace): Point[] {
  const weights = pairWeights(edges, size, workspace);
  const points: Point[] = [];
  for (let distance = NEAREST; distance < FURTHEST; distance++) {
    const entropies: number[] = [];
    for (let cell = distance * DIRECTIONS; cell < (distance + 1) * DIRECTIONS; cell++) {
      const turns = weights.subarray(cell * ORIENTATIONS, (cell + 1) * ORIENTATIONS);
      if (turns.reduce((total, weight) => total + weight) > LEAST_WEIGHT) entropies.push(entropyOf(turns));
    }
    if (entropies.length > 0) points.push([distance, mean(entropies)]);
  }
  return points;
}
