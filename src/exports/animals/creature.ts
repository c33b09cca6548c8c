// A creature from above. A drawing's x is the world's x and its y the world's z, and the world's y is height.
import { Delaunay } from 'd3-delaunay';
import { partColour } from '../../creature/body/colours.js';
import { mix } from '../../drawing/colour.js';
import { BLACK, type Colour, WHITE } from '../../drawing/drawing.js';
import type { Box } from '../../math/boxes.js';
import type { Point } from '../../math/line.js';
import { type Vector, add, dot, rotate, scale } from '../../math/space.js';
import { type Animal, type Figure, SHADOW_SLANT, type Shadow, type Solid, rounded, shadowOf } from './animal.js';
import type { Posture, Replay } from './replay.js';

const COLOURS = { rod: 0x6b6258ff, tip: 0xe0a93bff };
/** Of a box's edges, as a share of its shortest side. */
const ROUNDING = 1 / 7;
const ROD_RADIUS = 0.012;
const TIP = { radius: 0.065, height: 0.15 };
/** A shadow's blur on the floor, and what each unit of height adds. */
const BLUR = { least: 0.03, byHeight: 0.12 };
const TO_LIGHT: Vector = scale([-SHADOW_SLANT[0], 1, -SHADOW_SLANT[1]], 1 / Math.hypot(1, ...SHADOW_SLANT));
/** The corners of a box, as the signs of their coordinates. */
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z): Vector => [x, y, z])));

function fromAbove([x, , z]: Vector): Point {
  return [x, z];
}

function onFloor(point: Vector): Point {
  return shadowOf(fromAbove(point), point[1]);
}

function hullOf(points: Point[]): Point[] {
  return Array.from(Delaunay.from(points).hull, (i) => points[i]);
}

function shadowUnder(points: Vector[], radius: number): Shadow {
  const height = Math.max(...points.map((point) => point[1]));
  const corners = points.map(onFloor);
  return { corners: points.length > 2 ? hullOf(corners) : corners, radius, blur: BLUR.least + BLUR.byHeight * height };
}

function lit(colour: Colour, normal: Vector): Colour {
  const light = dot(normal, TO_LIGHT) - 0.7;
  return light > 0 ? mix(colour, WHITE, 0.7 * light) : mix(colour, BLACK, -0.45 * light);
}

/** A box with round edges, as the three faces that look upward. */
function boxFigure({ size, centre, axes }: Box, colour: Colour): Figure {
  const radius = ROUNDING * Math.min(...size);
  const corners = CORNERS.map((signs) =>
    add(centre, rotate(axes, signs.map((sign, i) => sign * (size[i] / 2 - radius)) as Vector)),
  );
  const faces = axes
    .map((axis, i) => {
      const sign = axis[1] < 0 ? -1 : 1;
      const [a, b, c, d] = corners.filter((_, corner) => CORNERS[corner][i] === sign).map(fromAbove);
      return { outline: [a, b, d, c], normal: scale(axis, sign) };
    })
    .sort((a, b) => a.normal[1] - b.normal[1]);
  return {
    solids: faces.map(({ outline, normal }): Solid => {
      return { corners: outline, radius, colour: lit(colour, normal), bevel: 1.5 * radius };
    }),
    shadows: [shadowUnder(corners, radius)],
  };
}

/** A swinging brush, on a rod from the middle of its part. */
function tipFigure(x: number, y: number, { centre }: Box): Figure {
  const tip: Vector = [x, TIP.height, y];
  return {
    solids: [rounded([fromAbove(centre), [x, y]], ROD_RADIUS, COLOURS.rod), rounded([[x, y]], TIP.radius, COLOURS.tip)],
    shadows: [shadowUnder([centre, tip], 0), shadowUnder([tip], TIP.radius)],
  };
}

function creatureFigure({ parts, tips }: Posture, brushes: number[]): Figure {
  const lowestFirst = [...parts.keys()].sort((a, b) => parts[a].centre[1] - parts[b].centre[1]);
  const figures = [
    ...tips.map(({ x, y, part }) => tipFigure(x, y, parts[part])),
    ...lowestFirst.map((part) => boxFigure(parts[part], partColour(part, brushes))),
  ];
  return { solids: figures.flatMap(({ solids }) => solids), shadows: figures.flatMap(({ shadows }) => shadows) };
}

export function creatureAtWork(replay: Replay): Animal {
  return {
    figureAt(share) {
      const posture = replay.postureAt(share * replay.seconds);
      return posture ? creatureFigure(posture, replay.body.brushes) : { solids: [], shadows: [] };
    },
    release: () => replay.release(),
  };
}
