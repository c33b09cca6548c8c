import type { Random } from '../../math/random.js';
import type { Brush } from './brush.js';

const DROPLETS = 4;
/** As multiples of the limb's radius: the standard deviation of a droplet's place, and the largest droplet. */
const WIDTH = 1.6;
const FINENESS = 0.3;

/** Fine droplets, scattered more widely under more pressure. */
export function spray(random: Random): Brush {
  return {
    step(limb) {
      const { x, y, radius, touches } = limb;
      for (let droplet = 0; touches && droplet < DROPLETS; droplet++) {
        const [across, down] = random.normalPair();
        limb.dab(x + across * WIDTH * radius, y + down * WIDTH * radius, FINENESS * radius * random.uniform(0.3, 1));
      }
    },
  };
}
