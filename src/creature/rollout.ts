import type { Drawing } from '../drawing/drawing.js';
import { Workspace } from '../kernels/workspace.js';
import type { Point } from '../math/line.js';
import type { VisionModel } from '../vision/model.js';
import { growBody } from './body.js';
import { Brush } from './brush.js';
import { Canvas } from './canvas.js';
import { Controller } from './controller.js';
import { EYES, type Eye } from './eye.js';
import type { Genome } from './genome.js';
import type { CreatureSettings } from './settings.js';
import { TRACK_SECONDS } from './track.js';
import { wiringOf } from './wiring.js';
import { type Physics, STEPS_PER_SECOND, World } from './world.js';

/** A body and the weights of its controller. */
export interface Creature {
  body: Genome;
  weights: number[];
}

/** All that decides a painting, but for the vision model. */
export interface Sitting extends Creature {
  settings: CreatureSettings;
  /** The number of its starting pose. */
  pose: number;
}

export interface Rollout {
  drawing: Drawing;
  /** Where the torso was on the floor, every two seconds. */
  track: Point[];
  /** The physics broke down, and the painting ends there. */
  unstable: boolean;
}

/** Sees a rollout after each step of its physics. It must change nothing. */
export type Watcher = (step: number, scene: { world: World; canvas: Canvas; eye: Eye; controller: Controller }) => void;

/** Rollouts in one thread take turns, and each starts from zeroed memory. */
const workspace = new Workspace();

/** Lets a creature paint. The same arguments always give the same marks. */
export function rollout(sitting: Sitting, model: VisionModel, physics: Physics, watch?: Watcher): Rollout {
  const { settings } = sitting;
  const body = growBody(sitting.body);
  const world = new World(physics, body, settings, sitting.pose);
  try {
    return workspace.borrow(() => {
      const canvas = new Canvas(settings, workspace);
      const controller = new Controller(wiringOf(body, settings), sitting.weights);
      const brushes = body.brushes.map((_, number) => new Brush(number, settings, world, canvas, controller));
      const eye = EYES[settings.vision]({ world, brush: brushes[0], canvas, controller, model, workspace });
      const steps = Math.round(settings.seconds * STEPS_PER_SECOND);
      const stepsPerTick = STEPS_PER_SECOND / settings.tickRate;
      const track: Point[] = [];

      for (let step = 0; step < steps; step++) {
        if (step % stepsPerTick === 0) {
          world.drive(controller.act(eye.look(), world.jointAngles()));
          for (const brush of brushes) brush.obey();
        }
        world.step();
        for (const brush of brushes) brush.touch();

        watch?.(step, { world, canvas, eye, controller });
        if (step % (TRACK_SECONDS * STEPS_PER_SECOND) === 0) {
          track.push([world.poses.centre(0, 0), world.poses.centre(0, 2)]);
        }
        if (step % STEPS_PER_SECOND === 0 && !world.isSound()) {
          return { drawing: canvas.drawing, track, unstable: true };
        }
      }
      return { drawing: canvas.drawing, track, unstable: !world.isSound() };
    });
  } finally {
    world.release();
  }
}
