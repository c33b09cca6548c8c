// Brushes that paint a picture: a bunch of tips on strings of different lengths, each with the reflex.
import { exp } from '../../math/functions.js';
import type { Random } from '../../math/random.js';
import { InputError } from '../../settings/errors.js';
import { mixedColour, pen, thinnedInk } from '../portrait/loads.js';
import { type Nib, Reflex } from '../portrait/reflex.js';
import type { Brush, BrushSettings, Limb } from './brush.js';
import { Pendulum } from './pendulum.js';
import { SWINGS } from './settings.js';

const TIPS = 3;
const RADIUS = 0.05;
/** That of the `line` medium's pen. */
const PEN_RADIUS = 0.0047;

type NibFor = (limb: Limb, random: Random) => Nib;

function bunch(nibFor: NibFor, random: Random, settings: BrushSettings): Brush {
  const { swing = SWINGS.sketch.swing, damping = SWINGS.sketch.damping, reach = 1 } = settings;
  const tips = Array.from(
    { length: TIPS },
    (_, tip) => new Pendulum(swing * exp(0.4 * (tip - 1 + random.uniform(-0.3, 0.3))), damping, reach),
  );
  let reflexes: Reflex[] | undefined;
  function reflexesFor(limb: Limb): Reflex[] {
    const { subject } = limb.canvas;
    if (!subject) throw new InputError('The brushes sketch and scribble paint a picture; give one with --picture.');
    return tips.map(() => new Reflex(nibFor(limb, random), limb.canvas, subject));
  }
  return {
    tips,
    step(limb) {
      reflexes ??= reflexesFor(limb);
      for (let i = 0; i < TIPS; i++) {
        tips[i].follow(limb);
        reflexes[i].moveTo(tips[i].x, tips[i].y);
      }
    },
  };
}

/** Translucent strokes, in the limb's ink or in the picture's own colours. */
export function sketch(random: Random, settings: BrushSettings): Brush {
  const { brushSize, flow = 1, hatching = 0, photoColours } = settings;
  function nibFor({ ink, hasLastInk }: Limb): Nib {
    const radius = RADIUS * brushSize * exp(random.normal(0, 0.2));
    const loader = photoColours ? mixedColour((ink & 255) / 255) : thinnedInk(ink, hasLastInk);
    return {
      radius,
      spacing: radius,
      mostMarks: 30 * flow,
      hatching,
      caution: radius / (radius + RADIUS / 2),
      loader,
    };
  }
  return bunch(nibFor, random, settings);
}

/** A fine pen, whose tone is how close its lines lie. The brush size is how much of the picture it reads at once. */
export function scribble(random: Random, settings: BrushSettings): Brush {
  const { flow = 1, hatching = 0 } = settings;
  const nibFor = ({ ink, hasLastInk }: Limb): Nib => ({
    radius: PEN_RADIUS,
    spacing: 4 * PEN_RADIUS,
    mostMarks: 200 * flow,
    hatching,
    caution: 0,
    loader: pen(ink, hasLastInk),
  });
  return bunch(nibFor, random, settings);
}
