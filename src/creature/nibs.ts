// How a brush leaves its ink.
import { Random } from '../math/random.js';
import { CANVAS_SIDE } from './arena.js';

/** The paper's brush under full pressure. */
export const LARGEST_RADIUS = CANVAS_SIDE / 64;

/** Leaves one dab, at an offset from where the brush touches. */
export type Dab = (across: number, down: number, radius: number) => void;

export interface Nib {
  /** A step in which the brush touches the canvas, with the radius that its pressure asks for. */
  touch(radius: number, dab: Dab): void;
  /** A step in which it does not. */
  lift?(): void;
}

/** The paper's brush. */
function round(): Nib {
  return { touch: (radius, dab) => dab(0, 0, radius) };
}

/** One dab each time it lands. */
function stipple(): Nib {
  let isDown = false;
  return {
    touch(radius, dab) {
      if (!isDown) dab(0, 0, radius);
      isDown = true;
    },
    lift: () => (isDown = false),
  };
}

const SPRAY = { droplets: 4, width: 1.6, fineness: 0.3 };

/** Fine droplets, scattered more widely under more pressure. */
function spray(random: Random): Nib {
  return {
    touch(radius, dab) {
      for (let droplet = 0; droplet < SPRAY.droplets; droplet++) {
        const [across, down] = random.normalPair();
        dab(
          across * SPRAY.width * radius,
          down * SPRAY.width * radius,
          SPRAY.fineness * radius * random.uniform(0.3, 1),
        );
      }
    },
  };
}

/** Shares of a full load: what a dab at full pressure takes, what a step in the air gives back, and where it turns scratchy. */
const DRY = { drain: 1 / 60, refill: 1 / 1500, scratchy: 0.4, bristles: 3 };

/** Its dabs shrink as it runs dry, and then break up into bristle marks. It takes up ink again while it is lifted. */
function dry(random: Random): Nib {
  let load = 1;
  return {
    touch(radius, dab) {
      if (load > DRY.scratchy) dab(0, 0, radius * Math.sqrt(load));
      else {
        for (let bristle = 0; bristle < DRY.bristles; bristle++) {
          dab(
            random.uniform(-radius, radius),
            random.uniform(-radius, radius),
            radius * Math.sqrt(load / DRY.bristles),
          );
        }
      }
      load *= 1 - (DRY.drain * radius) / LARGEST_RADIUS;
    },
    lift: () => (load = Math.min(1, load + DRY.refill)),
  };
}

/** Every kind of brush, by the name that users give it. */
export const NIBS = { round, stipple, spray, dry } satisfies Record<string, (random: Random) => Nib>;
