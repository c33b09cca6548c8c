// A crab from above. In its own frame, x runs along the trench, it faces +y, and its shell is about 2 wide.
import { mean } from 'd3-array';
import type { Drawing } from '../../drawing/drawing.js';
import { marksBy } from '../../drawing/strokes.js';
import { clamp } from '../../math/functions.js';
import type { Point } from '../../math/line.js';
import { type Animal, type Solid, rounded, shadowOf } from './animal.js';

const COLOURS = { shell: 0xc9532fff, leg: 0xa8452aff, claw: 0xf2a06bff, eye: 0x1d1512ff };
/** Half of the shell's width: in pellets' radii, and at least and at most as shares of the drawing's longer side. */
const SIZE = { pellets: 4, least: 1 / 60, most: 1 / 30 };
/** How far ahead of the crab's middle the newest pellet lies, between its claws. */
const REACH = 1.6;
const HEIGHT = 0.6;
const BLUR = 0.22;
/** The way that each leg of the right side points, in radians from the x axis. */
const LEGS = [0.35, -0.05, -0.45, -0.85];
/** The legs swing this many radians either way, and go this far through their cycle with each pellet. */
const GAIT = { swing: 0.16, pace: 0.9 };
/** The trench's direction is taken over this many pellets on either side of the newest. */
const SPAN = 12;

/** The legs, claw and eye of the right side. */
function sideOf(phase: number): Solid[] {
  const legs = LEGS.flatMap((rest, leg) => {
    const angle = rest + GAIT.swing * Math.sin(phase + leg * Math.PI);
    const at = (length: number, bend: number): Point => [
      0.3 + length * Math.cos(angle + bend),
      length * Math.sin(angle + bend),
    ];
    return [
      rounded([at(1.4, 0.08), at(2, -0.14)], 0.07, COLOURS.leg),
      rounded([at(0, 0), at(1.4, 0.08)], 0.11, COLOURS.leg),
    ];
  });
  const elbow: Point = [1.15, 0.95];
  const hand: Point = [0.75, 1.35];
  return [
    ...legs,
    rounded([[0.6, 0.4], elbow], 0.14, COLOURS.leg),
    rounded([hand, [0.35, 1.8]], 0.1, COLOURS.claw),
    rounded([hand, [0.22, 1.35]], 0.08, COLOURS.claw),
    rounded([elbow, hand], 0.23, COLOURS.claw),
    rounded([[0.3, 0.85]], 0.13, COLOURS.eye),
  ];
}

function crabSolids(phase: number): Solid[] {
  const mirrored = (solid: Solid): Solid => ({ ...solid, corners: solid.corners.map(([x, y]) => [-x, y]) });
  const shell = [-0.28, 0.28].map((x): Point => [x, 0]);
  return [...sideOf(phase), ...sideOf(phase + Math.PI).map(mirrored), rounded(shell, 0.78, COLOURS.shell)];
}

/** The angle of the trench at a pellet. It points away from the hole, so that the crab does not turn round to walk back. */
function headingAt({ marks: { x, y, stroke }, holes }: Drawing, pellet: number): number {
  const isInTrench = (other: number): boolean =>
    other >= 0 && other < x.length && Math.abs(other - pellet) <= SPAN && stroke?.[other] === stroke?.[pellet];
  let [from, to] = [pellet, pellet];
  while (isInTrench(from - 1)) from--;
  while (isInTrench(to + 1)) to++;
  const [alongX, alongY] = [x[to] - x[from], y[to] - y[from]];
  const hole = holes?.findLast(({ mark }) => mark <= pellet);
  const isInward = hole && alongX * (x[pellet] - hole.x) + alongY * (y[pellet] - hole.y) < 0;
  return Math.atan2(alongY, alongX) + (isInward ? Math.PI : 0);
}

/** A crab that walks sideways along its trench, with the newest pellet between its claws. */
export function crabAtWork(drawing: Drawing): Animal {
  const { marks, bounds } = drawing;
  const side = Math.max(bounds.width, bounds.height);
  const size = clamp(SIZE.pellets * (mean(marks.radius) ?? 0), SIZE.least * side, SIZE.most * side);
  return {
    figureAt(share) {
      const pellet = Math.max(0, marksBy(marks, share) - 1);
      const heading = headingAt(drawing, pellet);
      const [cos, sin] = [size * Math.cos(heading), size * Math.sin(heading)];
      const placed = ([x, y]: Point): Point => [
        marks.x[pellet] + x * cos - (y - REACH) * sin,
        marks.y[pellet] + x * sin + (y - REACH) * cos,
      ];
      const solids = crabSolids(GAIT.pace * pellet).map(({ corners, radius, colour }) =>
        rounded(corners.map(placed), radius * size, colour),
      );
      const shadows = solids.map(({ corners, radius }) => ({
        corners: corners.map((corner) => shadowOf(corner, HEIGHT * size)),
        radius,
        blur: BLUR * size,
      }));
      return { solids, shadows };
    },
  };
}
