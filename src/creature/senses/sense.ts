import type { Workspace } from '../../kernels/workspace.js';
import type { VisionModel } from '../../vision/model.js';
import type { Gaze } from '../../vision/view.js';
import type { Canvas } from '../world/canvas.js';
import type { World } from '../world/world.js';

/** What a sense can take in. */
export interface Surroundings {
  world: World;
  canvas: Canvas;
  /** Where the first brush last touched the canvas. */
  lastTouch: { x: number; y: number };
  model: VisionModel;
  /** The memory that the canvas is in. */
  workspace: Workspace;
}

export interface Sense {
  /** One number for each of its kind's `observations`, about -1 to 1. It is given its kind's `actions` as they last were. */
  observe(actions: Float64Array): Float64Array;
  /** Where it last looked, if it is an open eye. */
  gaze?: Gaze;
}

export interface SenseKind {
  /** The names of the numbers that it gives, and of those that steer it. */
  observations: string[];
  actions: string[];
  /** Whether it looks at the canvas's pixels. */
  isEye?: boolean;
  create(surroundings: Surroundings): Sense;
}
