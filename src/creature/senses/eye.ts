import { pow } from '../../math/functions.js';
import { LATENTS } from '../../vision/architecture.js';
import { Encoder } from '../../vision/encoder.js';
import { type Gaze, SPANS } from '../../vision/view.js';
import type { Sense, SenseKind, Surroundings } from './sense.js';

/** The VAE's means are about standard normal. This brings them to about -1..1, like the other observations. */
const LATENT_SCALE = 0.5;
const observations = Array.from({ length: LATENTS }, (_, latent) => `latent ${latent}`);

/** Looks at the brush's last touch, with the torso's heading (its -x, where leg 0 is) up. */
function look(spanFor: (actions: Float64Array) => number, surroundings: Surroundings): Sense {
  const { world, lastTouch, canvas, model, workspace } = surroundings;
  const { sampler } = canvas.seen!;
  const encoder = new Encoder(model, sampler.view, workspace);
  const gaze: Gaze = { x: 0, y: 0, upX: -1, upY: 0, span: 1 };
  return {
    gaze,
    observe(actions) {
      const [x, z] = [world.poses.axis(0, 0, 0), world.poses.axis(0, 0, 2)];
      const level = Math.sqrt(x * x + z * z);
      // A torso that points straight up has no heading, and keeps its last.
      if (level > 0) {
        gaze.upX = -x / level;
        gaze.upY = -z / level;
      }
      gaze.x = canvas.shareAt(lastTouch.x);
      gaze.y = canvas.shareAt(lastTouch.y);
      gaze.span = spanFor(actions);
      sampler.sample(gaze);
      const latents = encoder.encode();
      for (let i = 0; i < LATENTS; i++) latents[i] *= LATENT_SCALE;
      return latents;
    },
  };
}

/** An eye that sees a square of this side, as a share of the canvas's. */
export function fixedEye(span: number): SenseKind {
  return { observations, actions: [], isEye: true, create: (surroundings) => look(() => span, surroundings) };
}

/** The policy zooms it, from wide at -1 to narrow at 1. */
export const zoomingEye: SenseKind = {
  observations,
  actions: ['zoom'],
  isEye: true,
  create: (surroundings) =>
    look((actions) => SPANS.wide * pow(SPANS.narrow / SPANS.wide, (actions[0] + 1) / 2), surroundings),
};

const darkness = new Float64Array(LATENTS);

export const closedEye: SenseKind = { observations, actions: [], create: () => ({ observe: () => darkness }) };
