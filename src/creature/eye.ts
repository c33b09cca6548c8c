import type { Workspace } from '../kernels/workspace.js';
import { pow } from '../math/functions.js';
import { LATENTS } from '../vision/architecture.js';
import { Encoder } from '../vision/encoder.js';
import type { VisionModel } from '../vision/model.js';
import { type Gaze, SPANS } from '../vision/view.js';
import type { Brush } from './brush.js';
import { type Canvas, shareOfCanvas } from './canvas.js';
import type { Controller } from './controller.js';
import type { World } from './world.js';

export interface Eye {
  /** The VAE's means for what it sees now. */
  look(): Float64Array;
  /** Where it last looked, if it is open. */
  gaze?: Gaze;
}

/** What an eye is attached to. */
export interface Sight {
  world: World;
  brush: Brush;
  canvas: Canvas;
  controller: Controller;
  model: VisionModel;
  workspace: Workspace;
}

/** Looks at the brush's last touch, with the torso's heading (its -x, where leg 0 is) up. */
function openEye(span: () => number, { world, brush, canvas, model, workspace }: Sight): Eye {
  const encoder = new Encoder(model, canvas.sampler.view, workspace);
  const gaze: Gaze = { x: 0, y: 0, upX: -1, upY: 0, span: span() };
  return {
    gaze,
    look() {
      const [x, z] = [world.poses.axis(0, 0, 0), world.poses.axis(0, 0, 2)];
      const level = Math.sqrt(x * x + z * z);
      // A torso that points straight up has no heading, and keeps its last.
      if (level > 0) {
        gaze.upX = -x / level;
        gaze.upY = -z / level;
      }
      gaze.x = shareOfCanvas(brush.x);
      gaze.y = shareOfCanvas(brush.y);
      gaze.span = span();
      canvas.sampler.sample(gaze);
      return encoder.encode();
    },
  };
}

/** The controller zooms it, from wide at -1 to narrow at 1. */
function attentiveEye(sight: Sight): Eye {
  const zoom = sight.controller.channel('zoom');
  return openEye(() => SPANS.wide * pow(SPANS.narrow / SPANS.wide, (zoom() + 1) / 2), sight);
}

function closedEye(): Eye {
  const darkness = new Float64Array(LATENTS);
  return { look: () => darkness };
}

/** Every kind of vision, by the name that users give it. */
export const EYES = {
  wide: (sight: Sight): Eye => openEye(() => SPANS.wide, sight),
  narrow: (sight: Sight): Eye => openEye(() => SPANS.narrow, sight),
  none: closedEye,
  attention: attentiveEye,
} satisfies Record<string, (sight: Sight) => Eye>;
