import { Delaunay } from 'd3-delaunay';
import type { Bounds } from '../drawing/drawing.js';
import { exp, log } from '../math/functions.js';
import type { Point } from '../math/line.js';
import { Random } from '../math/random.js';
import type { CrabSettings } from './settings.js';

/** Burrows for each square of the spacing. Random placing jams at 0.7, and is quick up to about this. */
const BEACH_DENSITY = 0.56;
/** After this many misses in a row, the ground is widened a little, so that placing always ends. */
const PATIENCE = 300;

/** Where a burrow is. */
export interface Site {
  x: number;
  y: number;
  scale: number;
  /** For territorial crabs, the way to each burrow whose ground borders on this one's. */
  neighbours: Point[];
}

/** A factor from 1 / `most` to `most`, evenly in its logarithm. */
export function variation(most: number, random: Random): number {
  return most === 1 ? 1 : exp(random.uniform(-1, 1) * log(most));
}

function spacingOf({ layout, spacing, trenchLength }: CrabSettings): number {
  return layout === 'beach' && spacing === 0 ? trenchLength : spacing;
}

/** The ground that a beach's burrows are scattered over. */
export function beachOf(settings: CrabSettings): Bounds {
  const height = spacingOf(settings) * Math.sqrt(settings.burrows / BEACH_DENSITY / settings.aspect);
  const width = height * settings.aspect;
  return { left: -width / 2, top: -height / 2, width, height };
}

/** Draws points until `count` of them keep their distance. A grid of cells makes each try take constant time. */
function scatter(count: number, spacing: number, draw: () => Point): Point[] {
  if (spacing === 0) return Array.from({ length: count }, draw);
  const cells = new Map<number, Point[]>();
  const cellOf = (x: number, y: number): number => Math.floor(x / spacing) * 0x10000 + Math.floor(y / spacing);
  const around = [-1, 0, 1].flatMap((column) => [-1, 0, 1].map((row) => column * 0x10000 + row));
  const points: Point[] = [];
  for (let widening = 1, misses = 0; points.length < count;) {
    const [x, y] = draw().map((coordinate) => coordinate * widening);
    const cell = cellOf(x, y);
    const isNear = ([u, v]: Point): boolean => (u - x) * (u - x) + (v - y) * (v - y) < spacing * spacing;
    if (!around.some((step) => cells.get(cell + step)?.some(isNear))) {
      points.push([x, y]);
      cells.set(cell, [...(cells.get(cell) ?? []), [x, y]]);
      misses = 0;
    } else if (++misses % PATIENCE === 0) widening *= 1.02;
  }
  return points;
}

function centroidOf(corners: Point[]): Point {
  let [x, y, area] = [0, 0, 0];
  corners.slice(1).forEach(([u, v], i) => {
    const [lastU, lastV] = corners[i];
    const twice = lastU * v - u * lastV;
    [x, y, area] = [x + (lastU + u) * twice, y + (lastV + v) * twice, area + twice];
  });
  return [x / (3 * area), y / (3 * area)];
}

/** Lloyd's algorithm: in each round, every burrow moves to the middle of the ground that is nearest to it. */
function relaxed(points: Point[], beach: Bounds, rounds: number): Point[] {
  if (rounds === 0) return points;
  const { left, top } = beach;
  const grounds = Delaunay.from(points).voronoi([left, top, -left, -top]);
  const moved = points.map((point, index) => {
    // A burrow that a crowded beach has pushed off its edge may have no ground.
    const corners = grounds.cellPolygon(index) as Point[] | null;
    return corners ? centroidOf(corners) : point;
  });
  return relaxed(moved, beach, rounds - 1);
}

function placeBurrows(settings: CrabSettings, random: Random): Point[] {
  const { layout, burrows, aspect } = settings;
  const spacing = spacingOf(settings);
  if (layout === 'cluster') {
    const spread = Math.max(settings.spread, spacing / 4);
    return scatter(burrows, spacing, () => [
      random.normal(0, spread * Math.sqrt(aspect)),
      random.normal(0, spread / Math.sqrt(aspect)),
    ]);
  }
  const beach = beachOf(settings);
  const { left, top } = beach;
  const points = scatter(burrows, spacing, () => [random.uniform(left, -left), random.uniform(top, -top)]);
  // The tide goes out down the frame, and crabs feed as it uncovers them.
  return relaxed(points, beach, settings.relaxation).sort((a, b) => a[1] - b[1]);
}

export function chooseSites(settings: CrabSettings): Site[] {
  const random = Random.of(settings.seed, 'sites');
  const points = placeBurrows(settings, random);
  const borders = settings.territorial ? Delaunay.from(points) : undefined;
  return points.map(([x, y], index) => ({
    x,
    y,
    scale: variation(settings.scaleVariety, random),
    neighbours: [...(borders?.neighbors(index) ?? [])]
      .filter((other) => other >= 0)
      .map((other) => [points[other][0] - x, points[other][1] - y]),
  }));
}
