import type { Random } from '../../math/random.js';
import { CANVAS_SIDE } from '../world/arena.js';

/** The paper's brush under full pressure. */
export const LARGEST_RADIUS = CANVAS_SIDE / 64;

/** The part of the body that holds a brush, as it is after a step of the physics. */
export interface Limb {
  /** The place on the floor under its lowest corner. */
  readonly x: number;
  readonly y: number;
  /** Whether that corner is on the canvas. */
  readonly touches: boolean;
  /** What the policy asks for, from 0 to 1. */
  readonly pressure: number;
  /** The radius of the paper's brush at this pressure, scaled by the brush size. */
  readonly radius: number;
  /** Leaves a mark in the present ink. One of no size, or off the canvas, leaves nothing. */
  dab(x: number, y: number, radius: number): void;
  /** Ends the stroke. A long gap, or another ink, ends it too. */
  lift(): void;
}

/** Decides which marks a limb makes. */
export interface Brush {
  /** Called after each step of the physics, 60 times a simulated second. */
  step(limb: Limb): void;
}

/** Makes a brush for one rollout. `random` must be its only source of chance. */
export type BrushKind = (random: Random) => Brush;
