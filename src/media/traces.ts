// Strokes as the shapes that paint takes: chains of points, each with a radius.
import type { Bounds, Colour, Marks } from '../drawing/drawing.js';
import { channelsOf } from '../drawing/colour.js';
import { markDistance, strokesOf } from '../drawing/strokes.js';
import type { Painter } from './medium.js';

/** Marks run together if they are no further apart than this many times their radii, or this share of the drawing's side. */
const JOINED = { radii: 1.7, side: 1 / 400 };
/** A mark that lies this near to the line between its neighbours, as a share of the side, is left out. */
const TOLERANCE = 1 / 12000;
const LONGEST_SEGMENT = 1 / 60;
/** A stroke whose colour changes by more than this in any channel goes on as another trace. */
const RECOLOURED = 20;

export interface TracePoint {
  x: number;
  y: number;
  radius: number;
  /** From 0 to 1. */
  opacity: number;
  /** The distance from its trace's start. */
  along: number;
  /** The direction in which it is reached, as a vector of length 1. */
  headingX: number;
  headingY: number;
  /** How much the radius grows on the way, for the distance. With no way, it is 1. */
  swelling: number;
  mark: number;
  trace: Trace;
}

/** Marks of one stroke that run together. Its points are those from `first` to `last`. */
export interface Trace {
  first: number;
  last: number;
  colour: Colour;
  length: number;
  /** Its greatest. */
  radius: number;
}

function differ(a: Colour, b: Colour): boolean {
  return a >>> 8 !== b >>> 8 && channelsOf(a).some((channel, i) => Math.abs(channel - channelsOf(b)[i]) > RECOLOURED);
}

/** A stroke's marks, in runs that touch. */
function runsOf(marks: Marks, stroke: number[], side: number): number[][] {
  const { radius, colour } = marks;
  const runs = [[stroke[0]]];
  for (let i = 1; i < stroke.length; i++) {
    const [run, before, mark] = [runs[runs.length - 1], stroke[i - 1], stroke[i]];
    const touches =
      markDistance(marks, before, mark) <= Math.max(JOINED.radii * (radius[before] + radius[mark]), JOINED.side * side);
    if (touches) run.push(mark);
    if (!touches || differ(colour[run[0]], colour[mark])) runs.push([mark]);
  }
  return runs;
}

/** Those marks of a run that give it its shape. */
function thinned(marks: Marks, run: number[], side: number): number[] {
  const { x, y, radius, colour } = marks;
  const kept = [run[0]];
  for (let from = 0, to = 2; to < run.length; to++) {
    const [a, middle, b] = [run[from], run[(from + to) >> 1], run[to]];
    const [span, share] = [
      markDistance(marks, a, b),
      markDistance(marks, a, middle) / (markDistance(marks, a, middle) + markDistance(marks, middle, b)),
    ];
    const missOf = (values: Float32Array): number =>
      Math.abs(values[a] + share * (values[b] - values[a]) - values[middle]);
    const isTrue =
      missOf(x) + missOf(y) + missOf(radius) < TOLERANCE * side + 0.005 * radius[middle] &&
      Math.abs((colour[a] & 255) - (colour[b] & 255)) < 8;
    if (!isTrue || span > LONGEST_SEGMENT * side + radius[middle]) kept.push(run[(from = to - 1)]);
  }
  return run.length > 1 ? [...kept, run[run.length - 1]] : kept;
}

/** The points of runs of marks, trace after trace. */
export function pointsOf(marks: Marks, runs: number[][], side: number): TracePoint[] {
  const { x, y, radius, colour } = marks;
  const points: TracePoint[] = [];
  for (const run of runs.map((whole) => thinned(marks, whole, side))) {
    const trace = {
      first: points.length,
      last: points.length + run.length - 1,
      colour: colour[run[0]],
      length: 0,
      radius: 0,
    };
    run.forEach((mark, i) => {
      const before = run[Math.max(i - 1, 0)];
      const step = markDistance(marks, before, mark);
      const [headingX, headingY] = step > 0 ? [(x[mark] - x[before]) / step, (y[mark] - y[before]) / step] : [0, 1];
      trace.length += step;
      trace.radius = Math.max(trace.radius, radius[mark]);
      const swelling = step > 0 ? (radius[mark] - radius[before]) / step : 1;
      const opacity = (colour[mark] & 255) / 255;
      points.push({
        x: x[mark],
        y: y[mark],
        radius: radius[mark],
        opacity,
        along: trace.length,
        headingX,
        headingY,
        swelling,
        mark,
        trace,
      });
    });
  }
  return points;
}

export function tracePoints(marks: Marks, side: number): TracePoint[] {
  const runs = strokesOf(marks).flatMap((stroke) => runsOf(marks, stroke, side));
  return pointsOf(marks, runs, side);
}

/** The point that a piece starts from. A piece is the segment that ends at the point of its number; a trace's first is a dot. */
export function startOf(points: TracePoint[], piece: number): TracePoint {
  return points[Math.max(piece - 1, points[piece].trace.first)];
}

/** A painter of traces, whose paint spreads `marginOf` past their edges. */
export function tracePainter(
  points: TracePoint[],
  marginOf: (trace: Trace) => number,
  paint: Painter['paint'],
): Painter {
  function boundsOf(piece: number): Bounds {
    const [from, to] = [startOf(points, piece), points[piece]];
    const reach = Math.max(from.radius, to.radius) + marginOf(to.trace);
    const [width, height] = [Math.abs(to.x - from.x) + 2 * reach, Math.abs(to.y - from.y) + 2 * reach];
    return { left: Math.min(from.x, to.x) - reach, top: Math.min(from.y, to.y) - reach, width, height };
  }
  return { pieces: points.length, boundsOf, markOf: (piece) => points[piece].mark, paint };
}

/** Some pieces in groups that follow each other and have the same key. */
export function* groupsOf(pieces: Int32Array, keyOf: (piece: number) => unknown): Generator<Int32Array> {
  for (let from = 0, to = 1; from < pieces.length; to++) {
    if (to === pieces.length || keyOf(pieces[to]) !== keyOf(pieces[from])) yield pieces.subarray(from, (from = to));
  }
}
