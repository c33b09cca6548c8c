import type { Brush } from './brush.js';

/** The paper's brush: a dab in every step in which it touches. */
export function round(): Brush {
  return {
    step(limb) {
      if (limb.touches) limb.dab(limb.x, limb.y, limb.radius);
    },
  };
}
