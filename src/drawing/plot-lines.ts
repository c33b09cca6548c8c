// A plot of one path a stroke.
import { clipPolyline } from 'lineclip';
import simplify from 'simplify-js';
import type { Bounds } from './drawing.js';
import { type LinePoint, type Point, lengthOf, linesOf } from './lines.js';
import { place } from './page.js';
import { DOT, HOME, type PenPath, type Tracer } from './plotter.js';
import { inShortOrder } from './tour.js';

/** A line changes its pen only for at least this many points in a row, so that a speckle costs no lift. */
const LASTING = 4;

/** A line in parts, if its colour runs from one ink to another. Each part begins where the last one ends. */
function byPen(line: LinePoint[], penOf: (point: LinePoint) => number): { pen: number; points: Point[] }[] {
  const pens = line.map(penOf);
  const lasts = (from: number): boolean => {
    for (let i = from + 1; i < from + LASTING; i++) if (pens[i] !== pens[from]) return false;
    return true;
  };
  const parts = [{ pen: pens.find((_, i) => lasts(i)) ?? pens[0], points: [] as Point[] }];
  line.forEach((point, i) => {
    const part = parts[parts.length - 1];
    part.points.push(point);
    if (pens[i] !== part.pen && lasts(i)) parts.push({ pen: pens[i], points: [point] });
  });
  return parts;
}

/** The parts of a line that lie at least `inset` inside a window. */
function clipped(line: Point[], { left, top, width, height }: Bounds, inset: number): Point[][] {
  const points = (line.length > 1 ? line : [line[0], line[0]]).map(({ x, y }): [number, number] => [x, y]);
  const parts = clipPolyline(points, [left + inset, top + inset, left + width - inset, top + height - inset]);
  return parts.map((part) => part.map(([x, y]) => ({ x, y })));
}

export const traceLines: Tracer = ({ bounds, marks }, page, { penFor, penWidth, mm }) => {
  const { scale, originX, originY, window } = place(bounds, page);
  const linesOfPen: Point[][][] = [];
  // A window narrower than the pen has room for nothing.
  for (const line of Math.min(window.width, window.height) > penWidth ? linesOf(marks) : []) {
    for (const { pen, points } of byPen(line, ({ mark }) => penFor(marks.colour[mark]))) {
      const onPage = points.map(({ x, y }) => ({ x: originX + x * scale, y: originY + y * scale }));
      for (const part of clipped(onPage, window, penWidth / 2)) {
        const simple = simplify(part, penWidth / 2, true);
        const [{ x, y }] = simple;
        const isDot = lengthOf(simple) < 2 * DOT * penWidth;
        (linesOfPen[pen] ??= []).push(isDot ? [simple[0], { x: x + 2 * DOT * penWidth, y }] : simple);
      }
    }
  }
  const toPath = (line: Point[]): PenPath => ({
    data: `M${line.map(({ x, y }) => `${mm(x)} ${mm(y)}`).join('L')}`,
    start: line[0],
    end: line[line.length - 1],
    length: lengthOf(line),
  });
  return (pen) => (linesOfPen[pen] ? inShortOrder(linesOfPen[pen], HOME).map(toPath) : undefined);
};
