import { mean } from 'd3-array';
import type { Marks } from './drawing.js';
import { strokesOf } from './strokes.js';

export interface Point {
  x: number;
  y: number;
}

/** A place on a line, and the first of the marks that it stands for. */
export interface LinePoint extends Point {
  mark: number;
}

/** The line along each stroke, in the order they began. Marks that share a time, as droplets or bristles do, count as their mean. */
export function linesOf(marks: Marks): LinePoint[][] {
  const { x, y, time } = marks;
  return strokesOf(marks).map((stroke) => {
    const line: LinePoint[] = [];
    for (let from = 0, to = 1; from < stroke.length; from = to++) {
      while (time && to < stroke.length && time[stroke[to]] === time[stroke[from]]) to++;
      const together = stroke.slice(from, to);
      line.push({ x: mean(together, (mark) => x[mark])!, y: mean(together, (mark) => y[mark])!, mark: stroke[from] });
    }
    return line;
  });
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function lengthOf(line: Point[]): number {
  return line.reduce((length, point, i) => length + (i > 0 ? distanceBetween(line[i - 1], point) : 0), 0);
}
