import type * as z from 'zod';
import type { Colour } from '../../drawing/drawing.js';
import type { Random } from '../../math/random.js';
import { CANVAS_SIDE } from '../world/arena.js';
import type { Canvas } from '../world/canvas.js';
import type { brushSettings } from './settings.js';

export type BrushSettings = z.output<typeof brushSettings>;

/** The paper's brush under full pressure. */
export const LARGEST_RADIUS = CANVAS_SIDE / 64;

/** The part of the body that holds a brush, as it is after a step of the physics. */
export interface Limb {
  /** The place on the floor under its lowest corner. */
  readonly x: number;
  readonly y: number;
  /** The place under the torso's centre. */
  readonly torsoX: number;
  readonly torsoY: number;
  /** Whether that corner is on the canvas. */
  readonly touches: boolean;
  /** What the policy asks for, from 0 to 1. */
  readonly pressure: number;
  /** The radius of the paper's brush at this pressure, scaled by the brush size. */
  readonly radius: number;
  /** The present ink, and whether no other is to come after it. */
  readonly ink: Colour;
  readonly hasLastInk: boolean;
  /** @internal For the brushes that paint a picture. */
  readonly canvas: Canvas;
  /** Leaves a mark in the present ink. One of no size, or off the canvas, leaves nothing. */
  dab(x: number, y: number, radius: number): void;
  /** Leaves a mark that is no part of the stroke. */
  drop(x: number, y: number, radius: number): void;
  /** Ends the stroke. A long gap, or another ink, ends it too. */
  lift(): void;
}

/** Decides which marks a limb makes. */
export interface Brush {
  /** Where it hangs, if it swings from its limb. */
  tips?: readonly { x: number; y: number }[];
  /** Whether its marks go on past the edge of a square canvas, so that strokes leave the picture and do not stop at it. */
  overruns?: boolean;
  /** Called after each step of the physics, 60 times a simulated second. */
  step(limb: Limb): void;
}

/** Makes a brush for one rollout. `random` must be its only source of chance. */
export type BrushKind = (random: Random, settings: BrushSettings) => Brush;
