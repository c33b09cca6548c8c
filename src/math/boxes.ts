import { sum } from './functions.js';
import { type Axes, type Vector, add, cross, dot, scale } from './space.js';

export interface Box {
  size: Vector;
  centre: Vector;
  axes: Axes;
}

/** Boxes that enter each other by no more than this only touch. */
const SLACK = 0.01;

function reachAlong({ size, axes }: Box, direction: Vector): number {
  return sum(axes.map((axis, i) => (Math.abs(dot(axis, direction)) * size[i]) / 2));
}

/** Two boxes overlap unless a face's normal, or the cross of two edges, separates them. */
export function overlap(a: Box, b: Box): boolean {
  const between = add(b.centre, scale(a.centre, -1));
  const directions = [...a.axes, ...b.axes, ...a.axes.flatMap((edge) => b.axes.map((other) => cross(edge, other)))];
  return directions.every((direction) => {
    const length = Math.sqrt(dot(direction, direction));
    const depth = reachAlong(a, direction) + reachAlong(b, direction) - Math.abs(dot(between, direction));
    return length < 1e-6 || depth > SLACK * length;
  });
}
