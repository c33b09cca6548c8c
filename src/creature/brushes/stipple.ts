import type { Brush } from './brush.js';

/** One dab each time it lands. */
export function stipple(): Brush {
  let wasDown = false;
  return {
    step(limb) {
      if (limb.touches && !wasDown) limb.dab(limb.x, limb.y, limb.radius);
      wasDown = limb.touches;
    },
  };
}
