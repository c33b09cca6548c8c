// Where a creature paints: the canvas's shape, the walls, the obstacles, and its start among them.
import * as z from 'zod';
import { type Box, overlap } from '../../math/boxes.js';
import type { Point } from '../../math/line.js';
import { Random } from '../../math/random.js';
import { UPRIGHT, add, compose, rotate, scale, turn } from '../../math/space.js';
import { listOf } from '../../settings/errors.js';
import { group, keyOf, number } from '../../settings/fields.js';
import type { Body } from '../body/body.js';

export const CANVAS_SIDE = 8;
const HALF = CANVAS_SIDE / 2;
const THICKNESS = 4;
export const WALL_HEIGHT = 20;
const ROUND_WALLS = 24;
const OBSTACLE_HEIGHT = 2;
/** The gap under the body when it is dropped. */
const DROP = 0.5;
const LEAST_ROOM = 2;
const STARTS_TRIED = 200;

/** Whether a point of the floor is canvas. It is given the point as it would be at an aspect of 1. The painting is always the whole rectangle, and stays bare outside the shape. */
export const CANVAS_SHAPES = {
  square: (x: number, y: number): boolean => Math.max(Math.abs(x), Math.abs(y)) <= HALF,
  disc: (x: number, y: number): boolean => x * x + y * y <= HALF * HALF,
  diamond: (x: number, y: number): boolean => Math.abs(x) + Math.abs(y) <= HALF,
  ring: (x: number, y: number): boolean => CANVAS_SHAPES.disc(x, y) && !CANVAS_SHAPES.disc(2.5 * x, 2.5 * y),
};

/** Walls whose inner faces stand at these distances from the centre, across and down. */
const ENCLOSURES = {
  square([across, down]: Point): Box[] {
    return [-1, 1].flatMap((side): Box[] => {
      const [x, z] = [across, down].map((distance) => side * (distance + THICKNESS / 2));
      return [
        { size: [THICKNESS, WALL_HEIGHT, 2 * (down + THICKNESS)], centre: [x, WALL_HEIGHT / 2, 0], axes: UPRIGHT },
        { size: [2 * (across + THICKNESS), WALL_HEIGHT, THICKNESS], centre: [0, WALL_HEIGHT / 2, z], axes: UPRIGHT },
      ];
    });
  },
  round([across, down]: Point): Box[] {
    const width = across === down ? (2.1 * Math.PI * (across + THICKNESS)) / ROUND_WALLS : 2 * Math.max(across, down);
    return Array.from({ length: ROUND_WALLS }, (_, i) => {
      const axes = turn(UPRIGHT, 1, (2 * Math.PI * i) / ROUND_WALLS);
      const [x, z] = [across * axes[0][0], down * axes[0][2]];
      // Each wall is a tangent of the ellipse.
      const distance = across === down ? across : Math.sqrt(x * x + z * z);
      const centre = add(scale(axes[0], distance + THICKNESS / 2), [0, WALL_HEIGHT / 2, 0]);
      return { size: [THICKNESS, WALL_HEIGHT, width], centre, axes };
    });
  },
};

/** Square posts, each as x, y and side. */
export const OBSTACLES: Record<string, number[][]> = {
  none: [],
  pillar: [[0, 0, 1.2]],
  posts: [-2.2, 2.2].flatMap((x) => [-2.2, 2.2].map((y) => [x, y, 0.7])),
};

const obstacleForms = `${listOf(Object.keys(OBSTACLES))}, or up to 32 posts as x,y,side with spaces between them`;

function readObstacles(input: unknown): unknown {
  if (typeof input !== 'string') return input;
  if (Object.hasOwn(OBSTACLES, input)) return OBSTACLES[input];
  const posts = input
    .trim()
    .replace(/\s*,\s*/g, ',')
    .split(/[\s;]+/)
    .map((post) => post.split(',').map(parseFloat));
  return posts.every((post) => post.length === 3) ? posts : input;
}

const post = z.tuple([number(-12, 12), number(-12, 12), number(0.1, 8)], { error: 'x, y and side' });

export const arenaSettings = group({
  canvas: keyOf(CANVAS_SHAPES)
    .default('square')
    .describe('the shape of the floor that takes ink, 8 across if its aspect is 1'),
  aspect: number(0.1, 10)
    .optional()
    .describe("the canvas's width over its height; its area stays, and the walls follow its edges"),
  walls: number(LEAST_ROOM, 12)
    .default(7)
    .describe("the walls' distance from the centre; at 4 they stand at the canvas's edge"),
  enclosure: keyOf(ENCLOSURES).default('square').describe('the shape that the walls make'),
  obstacles: z
    .preprocess(readObstacles, z.array(post, { error: obstacleForms }).max(32, { error: obstacleForms }))
    .prefault('none')
    .describe(obstacleForms),
});

export type Arena = z.output<typeof arenaSettings>;

/** How far the canvas is stretched across, and down. */
export function stretchOf({ aspect = 1 }: Arena): Point {
  return [Math.sqrt(aspect), 1 / Math.sqrt(aspect)];
}

/** The walls' distances from the centre, across and down. */
export function wallDistances(arena: Arena): Point {
  return stretchOf(arena).map((stretch) => Math.max(arena.walls + HALF * (stretch - 1), LEAST_ROOM)) as Point;
}

export function floorOf(arena: Arena): Box {
  const [width, depth] = wallDistances(arena).map((distance) => 2 * (distance + THICKNESS));
  return { size: [width, THICKNESS, depth], centre: [0, -THICKNESS / 2, 0], axes: UPRIGHT };
}

export function wallsOf(arena: Arena): Box[] {
  return ENCLOSURES[arena.enclosure](wallDistances(arena));
}

export function obstaclesOf({ obstacles }: Arena): Box[] {
  return obstacles.map(([x, y, side]) => ({
    size: [side, OBSTACLE_HEIGHT, side],
    centre: [x, OBSTACLE_HEIGHT / 2, y],
    axes: UPRIGHT,
  }));
}

function heightOfUnderside({ centre, axes, size }: Box): number {
  return axes.reduce((height, axis, i) => height - (Math.abs(axis[1]) * size[i]) / 2, centre[1]);
}

export function isClear(parts: Box[], arena: Arena): boolean {
  const barriers = [...wallsOf(arena), ...obstaclesOf(arena)];
  const [across, down] = wallDistances(arena);
  const isInside = ({ centre: [x, y, z] }: Box): boolean =>
    Math.abs(x) < across && Math.abs(z) < down && y < WALL_HEIGHT / 2;
  return parts.every((part) => isInside(part) && !barriers.some((barrier) => overlap(part, barrier)));
}

/**
 * The body's parts as it is dropped. Pose 0 is the paper's, at the centre. Each other pose is a place and heading of its
 * own, as is pose 0 when an obstacle is in the way. `place`, from -1 to 1 between the walls, says where instead. If no place is
 * clear, it is the centre after all.
 */
export function startOf({ parts }: Body, arena: Arena, pose: number = 0, place?: Point): Box[] {
  const lift = DROP - Math.min(...parts.map(heightOfUnderside));
  const centred = parts.map((part) => ({ ...part, centre: add(part.centre, [0, lift, 0]) }));
  if (!place && pose === 0 && (arena.obstacles.length === 0 || isClear(centred, arena))) return centred;
  const random = Random.of('pose', pose);
  for (let attempt = 0; attempt < STARTS_TRIED; attempt++) {
    const reach = HALF * (0.5 + (0.5 * attempt) / STARTS_TRIED);
    const [x, z] =
      place && attempt < STARTS_TRIED / 2
        ? wallDistances(arena).map(
            (distance, axis) => place[axis] * (distance - 1) * (1 - (2 * attempt) / STARTS_TRIED),
          )
        : stretchOf(arena).map((stretch) => stretch * random.uniform(-reach, reach));
    const heading = turn(UPRIGHT, 1, random.uniform(0, 2 * Math.PI));
    const placed = centred.map(({ size, centre, axes }) => ({
      size,
      centre: add(rotate(heading, centre), [x, 0, z]),
      axes: compose(heading, axes),
    }));
    if (isClear(placed, arena)) return placed;
  }
  return centred;
}
