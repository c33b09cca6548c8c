import { exp, log } from '../../math/functions.js';
import type { Random } from '../../math/random.js';
import type { Limb } from './brush.js';
import type { Pendulum } from './pendulum.js';

/** Droplets thrown ahead of the tip: many fine ones and a few large, finer the further they fly. */
export function splash(limb: Limb, { x, y, velocityX, velocityY }: Pendulum, size: number, random: Random): void {
  const scatter = random.uniform(0.02, 0.16);
  for (let count = random.integer(3, 22); count > 0; count--) {
    const flight = -0.14 * log(random.uniform(0.01, 1));
    const [across, down] = random.normalPair().map((each) => each * scatter * (0.5 + 3 * flight));
    const radius = (size * exp(random.normal(0, 0.65))) / (1 + 2 * flight);
    limb.drop(x + velocityX * flight + across, y + velocityY * flight + down, radius);
  }
}
