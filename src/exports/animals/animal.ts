import type { Colour } from '../../drawing/drawing.js';
import type { Point } from '../../math/line.js';

/** All within `radius` of a point, a line or a convex polygon, in a drawing's units. */
export interface Shape {
  corners: Point[];
  radius: number;
}

/** A coloured shape whose edge curves down over a width of `bevel`. */
export interface Solid extends Shape {
  colour: Colour;
  bevel: number;
}

/** A shape whose edge fades over `blur` on either side. */
export interface Shadow extends Shape {
  blur: number;
}

/** An animal at one moment, from above. Later solids lie on earlier ones. */
export interface Figure {
  solids: Solid[];
  shadows: Shadow[];
}

/** The artist of a film. Release it when done. */
export interface Animal {
  /** How it looks when a share of the drawing's time has passed. The shares must not decrease. */
  figureAt(share: number): Figure;
  release?(): void;
}

/** How far a shadow falls, right and down, for each unit of height. */
export const SHADOW_SLANT: Point = [0.4, 0.5];

/** Where the shadow of a point at some height falls. */
export function shadowOf([x, y]: Point, height: number): Point {
  return [x + SHADOW_SLANT[0] * height, y + SHADOW_SLANT[1] * height];
}

/** A ball, a rod or a pebble: a solid that is round all over. */
export function rounded(corners: Point[], radius: number, colour: Colour): Solid {
  return { corners, radius, colour, bevel: radius };
}
