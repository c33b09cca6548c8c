// Scores of how a brush has moved. The paper's fitness prefers specks to any line, so painters of lines are evolved for these.
import type { Drawing } from '../drawing/drawing.js';
import { atan2, sum } from '../math/functions.js';

const CELLS = 6;
/** The radius of the circle that `circling` asks for, and how far a stroke may stray from it, where 1 reaches the nearer edges. */
const RING = { radius: 0.62, width: 0.2 };

/** A step along a stroke: where it ends, from -1 to 1 across and down the canvas, and its parts in the drawing's units. */
type Visit = (across: number, down: number, dx: number, dy: number, stroke: number) => void;

function forEachStep({ bounds, marks: { x, y, stroke } }: Drawing, visit: Visit): void {
  const lastOf = new Map<number, number>();
  stroke?.forEach((number, i) => {
    const last = lastOf.get(number) ?? i;
    lastOf.set(number, i);
    const [across, down] = [(2 * x[i]) / bounds.width, (2 * y[i]) / bounds.height];
    if (Math.max(Math.abs(across), Math.abs(down)) < 1) visit(across, down, x[i] - x[last], y[i] - y[last], number);
  });
}

/** The strokes' length if they lie evenly over a grid of cells, and less the more they crowd into a few. */
export function evenness(drawing: Drawing): number {
  const lengths = new Float64Array(CELLS * CELLS);
  const cellOf = (place: number): number => Math.floor(((place + 1) * CELLS) / 2);
  forEachStep(
    drawing,
    (across, down, dx, dy) => (lengths[cellOf(down) * CELLS + cellOf(across)] += Math.sqrt(dx * dx + dy * dy)),
  );
  const root = sum(lengths.map(Math.sqrt));
  return (root * root) / lengths.length;
}

/** `evenness`, times the share of the strokes' length that lies between their ends. Long, open strokes all over score best. */
export function sweep(drawing: Drawing): number {
  const spans = new Map<number, [number, number]>();
  let length = 0;
  forEachStep(drawing, (_, __, dx, dy, stroke) => {
    const [across, down] = spans.get(stroke) ?? [0, 0];
    spans.set(stroke, [across + dx, down + dy]);
    length += Math.sqrt(dx * dx + dy * dy);
  });
  const straightness = length && sum([...spans.values()].map(([dx, dy]) => Math.sqrt(dx * dx + dy * dy))) / length;
  return evenness(drawing) * straightness * straightness;
}

/** The net laps that the strokes make about the centre, counting most near a wide ring. */
export function circling(drawing: Drawing): number {
  const { width, height } = drawing.bounds;
  const unit = Math.min(width, height) / 2;
  let angle = 0;
  forEachStep(drawing, (across, down, dx, dy) => {
    const [x, y] = [(across * width) / 2, (down * height) / 2];
    const stray = (Math.sqrt(x * x + y * y) / unit - RING.radius) / RING.width;
    angle += atan2(x * dy - y * dx, x * (x - dx) + y * (y - dy)) / (1 + stray * stray);
  });
  return Math.abs(angle) / (2 * Math.PI);
}

/** The net area that the strokes sweep about their own starts. Large loops that all turn one way score best, wherever they are. */
export function curl(drawing: Drawing): number {
  const spans = new Map<number, [number, number]>();
  let area = 0;
  forEachStep(drawing, (_, __, dx, dy, stroke) => {
    const [across, down] = spans.get(stroke) ?? [0, 0];
    spans.set(stroke, [across + dx, down + dy]);
    area += (across * dy - down * dx) / 2;
  });
  return Math.abs(area);
}
