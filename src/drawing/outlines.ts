// Marks that overlap along a stroke, as one shape.
import { mean, pairs } from 'd3-array';
import simplify from 'simplify-js';
import { pow } from '../math/functions.js';
import { type Colour, type Marks } from './drawing.js';
import { type Point, distanceBetween, lengthOf } from './lines.js';
import { strokesOf } from './strokes.js';

/** Fewer marks than this are shorter as circles. */
const FEWEST = 5;
/** How far an outline may stray, as a share of the mean radius. */
const TOLERANCE = 0.04;

export interface Disc extends Point {
  radius: number;
  colour: Colour;
}

/** The marks' indices, stroke by stroke. Marks of one ink that each reach the next one's centre are a run, and any other is alone. */
export function runsOf(marks: Marks): number[][] {
  const { x, y, radius, colour } = marks;
  const isJoined = (a: number, b: number): boolean =>
    colour[a] >>> 8 === colour[b] >>> 8 &&
    distanceBetween({ x: x[a], y: y[a] }, { x: x[b], y: y[b] }) <= (radius[a] + radius[b]) / 2;
  return strokesOf(marks).flatMap((stroke) => {
    const runs: number[][] = [];
    stroke.forEach((mark, i) => (i > 0 && isJoined(stroke[i - 1], mark) ? runs.at(-1)!.push(mark) : runs.push([mark])));
    return runs.flatMap((run) => (run.length < FEWEST ? run.map((mark) => [mark]) : [run]));
  });
}

/** The discs at which a run turns, swells or thins. */
function keyDiscs(run: Disc[]): Disc[] {
  const tolerance = TOLERANCE * mean(run, ({ radius }) => radius)!;
  let along = 0;
  const profile = run.map((disc, i) => ({ x: (along += distanceBetween(run[i - 1] ?? disc, disc)), y: disc.radius }));
  const kept = new Set([...simplify(run, tolerance, true), ...simplify(profile, tolerance, true)]);
  return run.filter((disc, i) => kept.has(disc) || kept.has(profile[i]));
}

/** Two discs and all between them. Every such path turns the same way, so that overlaps stay filled. */
function capsule(a: Disc, b: Disc, mm: (length: number) => number): string {
  const [large, small] = a.radius > b.radius ? [a, b] : [b, a];
  const distance = distanceBetween(a, b);
  const arc = (radius: number, isLong: boolean): string => `A${mm(radius)} ${mm(radius)} 0 ${Number(isLong)} 1 `;
  if (distance <= 1.05 * (large.radius - small.radius)) {
    const [left, right] = [-1, 1].map((side) => `${mm(large.x + side * large.radius)} ${mm(large.y)}`);
    return `M${left}${arc(large.radius, false)}${right}${arc(large.radius, false)}${left}Z`;
  }
  const [alongX, alongY] = [(small.x - large.x) / distance, (small.y - large.y) / distance];
  const cos = (large.radius - small.radius) / distance;
  const sin = Math.sqrt(1 - cos * cos);
  /** Where the tangent on one side touches a disc. */
  const touch = ({ x, y, radius }: Disc, side: number): string =>
    `${mm(x + radius * (cos * alongX - side * sin * alongY))} ${mm(y + radius * (cos * alongY + side * sin * alongX))}`;
  return `M${touch(large, 1)}${arc(large.radius, true)}${touch(large, -1)}L${touch(small, -1)}${arc(small.radius, false)}${touch(small, 1)}Z`;
}

/** A run as an SVG path's `d`, and the opacity, from 0 to 1, that its discs build up. */
export function outlineOf(run: Disc[], mm: (length: number) => number): { data: string; opacity: number } {
  const width = 2 * mean(run, ({ radius }) => radius)!;
  const layers = run.length * Math.min(1, width / lengthOf(run));
  return {
    data: pairs(keyDiscs(run), (a, b) => capsule(a, b, mm)).join(''),
    opacity: 1 - pow(1 - mean(run, ({ colour }) => colour & 255)! / 255, layers),
  };
}
