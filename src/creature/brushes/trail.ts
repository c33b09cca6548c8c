// A long brush, dragged behind its limb. Pressure lowers it, and it paints one stroke for each load.
import { clamp, cos, exp, sin } from '../../math/functions.js';
import type { Random } from '../../math/random.js';
import { STEPS_PER_SECOND } from '../world/world.js';
import type { Brush, BrushSettings } from './brush.js';
import { Pendulum } from './pendulum.js';
import { SWINGS } from './settings.js';
import { splash } from './splash.js';
import { Thread } from './thread.js';

const STEP = 1 / STEPS_PER_SECOND;
/** Below this pressure it is lifted. */
const LOWERED = 0.15;
/** It lands only on the move, and begins to lift as it slows, since at rest it would leave a blot. */
const SPEED = { toLand: 0.7, toStay: 0.25 };
/** The distance that a load lasts, and the seconds of the pause after it. */
const LOAD = { least: 2.5, most: 7 };
const PAUSE = { least: 0.6, most: 2.5 };
const RADIUS = 0.22;
/** The brush is flat, so that it is this much thinner when it goes edge first. */
const FLATNESS = 0.55;

/** A full brush may flick droplets of about this radius as it lands. */
const FLICK = { chance: 0.55, droplet: 0.011 };

/** The way that one stroke goes. */
interface Gesture {
  length: number;
  radius: number;
  /** The distances over which it swells at the start and tapers at the end. */
  swelling: number;
  tapering: number;
  /** The share of its width at which it leaves the paper. */
  tail: number;
  /** The direction of its flat edge. */
  edge: [number, number];
}

function smooth(share: number): number {
  const t = clamp(share, 0, 1);
  return t * (2 - t);
}

export function trail(random: Random, settings: BrushSettings): Brush {
  const { brushSize, flow = 1, swing = SWINGS.trail.swing, damping = SWINGS.trail.damping, reach } = settings;
  const tip = new Pendulum(swing, damping, reach);
  const thread = new Thread();
  let gesture: Gesture | undefined;
  let [travelled, pause, width] = [0, random.uniform(0, PAUSE.most), 0];

  function land(): Gesture {
    const length = flow * random.uniform(LOAD.least, LOAD.most);
    const radius = brushSize * RADIUS * exp(random.normal(0, 0.3));
    const angle = random.uniform(0, Math.PI);
    travelled = 0;
    return {
      length,
      radius,
      swelling: radius * random.uniform(1.5, 7),
      tapering: Math.min(length, LOAD.most) * random.uniform(0.25, 0.7),
      tail: 0.8 * random.uniform() * random.uniform(),
      edge: [cos(angle), sin(angle)],
    };
  }

  return {
    tips: [tip],
    overruns: true,
    step(limb) {
      tip.follow(limb);
      if (!tip.isUnderWay) return;
      pause -= STEP;
      const isLowered = tip.pressure > LOWERED;
      if (!gesture && pause <= 0 && isLowered && tip.speed > SPEED.toLand) {
        gesture = land();
        if (random.uniform() < FLICK.chance) splash(limb, tip, FLICK.droplet * Math.sqrt(brushSize), random);
      }
      if (!gesture) return;
      const { radius, swelling, tapering, tail, edge } = gesture;
      const distance = tip.speed * STEP;
      // A brush that is lifted early still goes through the rest of its stroke, but quickly.
      const isLifting = !isLowered || tip.speed * flow < SPEED.toStay;
      if (isLifting) gesture.length = Math.min(gesture.length, travelled + tapering) - 3 * distance - STEP;
      travelled += distance;

      const broadside = Math.abs(tip.velocityX * edge[1] - tip.velocityY * edge[0]) / (tip.speed || 1);
      const wanted = radius * (0.4 + 0.9 * tip.pressure) * (1 - FLATNESS * (1 - broadside));
      width = travelled === distance ? wanted : width + (wanted - width) * Math.min(1, distance / (3 * radius));
      const left = gesture.length - travelled;
      const envelope = (0.3 + 0.7 * smooth(travelled / swelling)) * (tail + (1 - tail) * smooth(left / tapering));
      thread.drawTo(limb, tip.x, tip.y, width * envelope);
      if (left > 0) return;
      [gesture, pause] = [undefined, random.uniform(PAUSE.least, PAUSE.most)];
      thread.break(limb);
    },
  };
}
