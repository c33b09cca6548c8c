// A can on a string. Pressure tilts it, and it pours until its load is gone.
import { exp, log } from '../../math/functions.js';
import type { Random } from '../../math/random.js';
import { STEPS_PER_SECOND } from '../world/world.js';
import type { Brush, BrushSettings, Limb } from './brush.js';
import { Pendulum } from './pendulum.js';
import { SWINGS } from './settings.js';
import { splash } from './splash.js';
import { Thread } from './thread.js';

const STEP = 1 / STEPS_PER_SECOND;
/** Below this pressure nothing runs out. */
const TILT = 0.15;
/** Seconds: how long a load lasts at half pressure, and the pause after it. */
const LOAD = { least: 2.5, most: 7 };
const PAUSE = { least: 0.5, most: 2.5 };
/** A thread's radius is `flow / (speed + POOLING)`, so slow turns pool, up to the widest. One thinner than `THINNEST` breaks into droplets. */
const FLOW = 0.065;
const POOLING = 0.45;
const WIDEST = 0.12;
const THINNEST = 0.0035;
/** The flow wavers about its mean: by this much in its logarithm, and with a memory of this many seconds. */
const WAVER = { depth: 0.55, seconds: 0.22 };
/** Splashes a second, at full flow and a speed of 1. */
const SPLASHES = 0.9;

export function pour(random: Random, settings: BrushSettings): Brush {
  const { brushSize, flow = 1, swing = SWINGS.pour.swing, damping = SWINGS.pour.damping, reach } = settings;
  const can = new Pendulum(swing * random.uniform(0.85, 1.15), damping, reach);
  const thread = new Thread();
  const dropletSize = 0.0065 * Math.sqrt(brushSize);
  let [load, lasts, fullness, pause] = [0, 1, 1, random.uniform(0, PAUSE.most)];
  let [waver, smoothWaver, radius, untilDroplet] = [0, 0, 0, 0];

  function refill(): void {
    [load, lasts] = [1, flow * random.uniform(LOAD.least, LOAD.most)];
    fullness = exp(random.normal(0, 0.55));
  }

  function drip(limb: Limb): void {
    thread.break(limb);
    untilDroplet -= can.speed * STEP;
    if (untilDroplet > 0) return;
    const size = dropletSize * exp(random.normal(0, 0.4));
    limb.drop(can.x + random.normal(0, 0.004), can.y + random.normal(0, 0.004), size);
    untilDroplet = size * (2.5 - 7 * log(random.uniform(0.01, 1)));
  }

  return {
    tips: [can],
    overruns: true,
    step(limb) {
      can.follow(limb);
      if (!can.isUnderWay) return;
      pause -= STEP;
      if (pause > 0 || can.pressure < TILT) return void ((radius = 0), thread.break(limb));
      if (load <= 0) refill();
      waver += -(waver * STEP) / WAVER.seconds + WAVER.depth * Math.sqrt((2 * STEP) / WAVER.seconds) * random.normal();
      smoothWaver += (waver - smoothWaver) / 4;
      const gush = fullness * Math.sqrt(can.pressure) * load * (0.35 + 0.65 * load * load) * exp(smoothWaver);
      const width = (FLOW * gush) / (can.speed + POOLING);
      radius += ((brushSize * width) / (1 + width / WIDEST) - radius) / 3;

      if (radius < THINNEST) drip(limb);
      else thread.drawTo(limb, can.x, can.y, radius);
      if (random.uniform() < SPLASHES * gush * can.speed * STEP) splash(limb, can, dropletSize, random);
      load -= (2 * can.pressure * STEP) / lasts;
      if (load <= 0) pause = random.uniform(PAUSE.least, PAUSE.most);
    },
  };
}
