// Where a creature paints: the canvas's shape, the walls, the obstacles, and its start among them.
import * as z from 'zod';
import { type Box, overlap } from '../../math/boxes.js';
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
const STARTS_TRIED = 200;

/** Whether a point of the floor is canvas. The painting is always the whole square, and stays bare outside the shape. */
export const CANVAS_SHAPES = {
  square: (x: number, y: number): boolean => Math.max(Math.abs(x), Math.abs(y)) <= HALF,
  disc: (x: number, y: number): boolean => x * x + y * y <= HALF * HALF,
  diamond: (x: number, y: number): boolean => Math.abs(x) + Math.abs(y) <= HALF,
  ring: (x: number, y: number): boolean => CANVAS_SHAPES.disc(x, y) && !CANVAS_SHAPES.disc(2.5 * x, 2.5 * y),
};

/** Walls whose inner faces stand at `distance` from the centre. */
const ENCLOSURES = {
  square(distance: number): Box[] {
    const width = 2 * (distance + THICKNESS);
    return [-1, 1].flatMap((side): Box[] => {
      const middle = side * (distance + THICKNESS / 2);
      return [
        { size: [THICKNESS, WALL_HEIGHT, width], centre: [middle, WALL_HEIGHT / 2, 0], axes: UPRIGHT },
        { size: [width, WALL_HEIGHT, THICKNESS], centre: [0, WALL_HEIGHT / 2, middle], axes: UPRIGHT },
      ];
    });
  },
  round(distance: number): Box[] {
    const width = (2.1 * Math.PI * (distance + THICKNESS)) / ROUND_WALLS;
    return Array.from({ length: ROUND_WALLS }, (_, i) => {
      const axes = turn(UPRIGHT, 1, (2 * Math.PI * i) / ROUND_WALLS);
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
  canvas: keyOf(CANVAS_SHAPES).default('square').describe('the shape of the floor that takes ink, 8 across'),
  walls: number(2, 12).default(7).describe("the walls' distance from the centre; at 4 they stand at the canvas's edge"),
  enclosure: keyOf(ENCLOSURES).default('square').describe('the shape that the walls make'),
  obstacles: z
    .preprocess(readObstacles, z.array(post, { error: obstacleForms }).max(32, { error: obstacleForms }))
    .prefault('none')
    .describe(obstacleForms),
});

export type Arena = z.output<typeof arenaSettings>;

export function floorOf({ walls }: Arena): Box {
  const width = 2 * (walls + THICKNESS);
  return { size: [width, THICKNESS, width], centre: [0, -THICKNESS / 2, 0], axes: UPRIGHT };
}

export function wallsOf({ enclosure, walls }: Arena): Box[] {
  return ENCLOSURES[enclosure](walls);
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
  const isInside = ({ centre: [x, y, z] }: Box): boolean =>
    Math.max(Math.abs(x), Math.abs(z)) < arena.walls && y < WALL_HEIGHT / 2;
  return parts.every((part) => isInside(part) && !barriers.some((barrier) => overlap(part, barrier)));
}

/**
 * The body's parts as it is dropped. Pose 0 is the paper's, at the centre. Each other pose is a place and heading of its
 * own, as is pose 0 when an obstacle is in the way. If no place is clear, it is the centre after all.
 */
export function startOf({ parts }: Body, arena: Arena, pose: number = 0): Box[] {
  const lift = DROP - Math.min(...parts.map(heightOfUnderside));
  const centred = parts.map((part) => ({ ...part, centre: add(part.centre, [0, lift, 0]) }));
  if (pose === 0 && (arena.obstacles.length === 0 || isClear(centred, arena))) return centred;
  const random = Random.of('pose', pose);
  for (let attempt = 0; attempt < STARTS_TRIED; attempt++) {
    const reach = HALF * (0.5 + (0.5 * attempt) / STARTS_TRIED);
    const [x, z] = [random.uniform(-reach, reach), random.uniform(-reach, reach)];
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
