import { cos, sin } from './functions.js';

export type Vector = [x: number, y: number, z: number];
/** A rotation, as the directions that the x, y and z axes take. */
export type Axes = [x: Vector, y: Vector, z: Vector];

export const UPRIGHT: Axes = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function add(a: Vector, b: Vector): Vector {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function scale(vector: Vector, factor: number): Vector {
  return [vector[0] * factor, vector[1] * factor, vector[2] * factor];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** A vector given along `axes`, in the frame that holds those axes. */
export function rotate(axes: Axes, [x, y, z]: Vector): Vector {
  return add(add(scale(axes[0], x), scale(axes[1], y)), scale(axes[2], z));
}

export function compose(outer: Axes, inner: Axes): Axes {
  return [rotate(outer, inner[0]), rotate(outer, inner[1]), rotate(outer, inner[2])];
}

/** Turns `axes` about one of their own: 0 for x, 1 for y, 2 for z. Right-handed, in radians. */
export function turn(axes: Axes, about: number, angle: number): Axes {
  const [first, second] = [(about + 1) % 3, (about + 2) % 3];
  const turned: Axes = [...axes];
  turned[first] = add(scale(axes[first], cos(angle)), scale(axes[second], sin(angle)));
  turned[second] = add(scale(axes[second], cos(angle)), scale(axes[first], -sin(angle)));
  return turned;
}

/** The unit quaternion (x, y, z, w) of a rotation, by Shepperd's method: it is solved for its largest component. */
export function quaternion([x, y, z]: Axes): [number, number, number, number] {
  const products = [
    [1 + x[0] - y[1] - z[2], y[0] + x[1], z[0] + x[2], y[2] - z[1]],
    [y[0] + x[1], 1 - x[0] + y[1] - z[2], z[1] + y[2], z[0] - x[2]],
    [z[0] + x[2], z[1] + y[2], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  const diagonal = products.map((row, i) => row[i]);
  const largest = Math.max(...diagonal);
  const [a, b, c, d] = products[diagonal.indexOf(largest)].map((product) => product / (2 * Math.sqrt(largest)));
  return [a, b, c, d];
}
