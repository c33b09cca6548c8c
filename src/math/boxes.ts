import { type Axes, type Vector, add, cross, dot, scale } from './space.js';

export interface Box {
  size: Vector;
  centre: Vector;
  axes: Axes;
}

/** Boxes that enter each other by no more than this only touch. */
const SLACK = 0.01;

function reachAlong({ size, axes }: Box, direction: Vector): number {
  return axes.reduce((reach, axis, i) => reach + (Math.abs(dot(axis, direction)) * size[i]) / 2, 0);
}

/** Two boxes overlap unless a face's normal, or the cross of two edges, separates them. */
export function overlap(a: Box, b: Box): boolean {
  const between = add(b.centre, scale(a.centre, -1));
  function meetAlong(direction: Vector): boolean {
    const length = Math.sqrt(dot(direction, direction));
    const depth = reachAlong(a, direction) + reachAlong(b, direction) - Math.abs(dot(between, direction));
    return length < 1e-6 || depth > SLACK * length;
  }
  return (
    b.axes.every(meetAlong) &&
    a.axes.every((edge) => meetAlong(edge) && b.axes.every((other) => meetAlong(cross(edge, other))))
  );
}
