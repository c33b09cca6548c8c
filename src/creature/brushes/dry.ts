import type { Random } from '../../math/random.js';
import { type Brush, LARGEST_RADIUS } from './brush.js';

/** Shares of a full load: what a dab at full pressure takes, what a step in the air gives back, and where it turns scratchy. */
const DRAIN = 1 / 60;
const REFILL = 1 / 1500;
const SCRATCHY = 0.4;
const BRISTLES = 3;

/** Its dabs shrink as it runs dry, and then break up into bristle marks. It takes up ink again while it is lifted. */
export function dry(random: Random): Brush {
  let load = 1;
  return {
    step(limb) {
      const { x, y, radius, touches } = limb;
      if (!touches) return void (load = Math.min(1, load + REFILL));
      if (load > SCRATCHY) limb.dab(x, y, radius * Math.sqrt(load));
      else {
        for (let bristle = 0; bristle < BRISTLES; bristle++) {
          const [across, down] = [random.uniform(-radius, radius), random.uniform(-radius, radius)];
          limb.dab(x + across, y + down, radius * Math.sqrt(load / BRISTLES));
        }
      }
      load *= 1 - (DRAIN * radius) / LARGEST_RADIUS;
    },
  };
}
