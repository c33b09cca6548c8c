// Where a trench runs. The paper's are straight and evenly spaced. No random number is drawn for a setting at 0.
import { cos, exp, sin } from '../math/functions.js';
import type { Point } from '../math/line.js';
import type { Random } from '../math/random.js';
import type { CrabSettings } from './settings.js';

const TURN = 2 * Math.PI;
/** A burrow curls by at least this share of the most. */
const LEAST_CURL = 0.25;
/** The wavelengths of the bends that a burrow's trenches share, and of each one's own, in trench lengths. */
const SHARED_BENDS = [1.9, 1.2, 0.75];
const OWN_BENDS = [0.7, 0.33];
const OWN_MEANDER = 0.35;
/** The lobes in a burrow's outline, for each full turn. */
const LOBES = [1, 2, 3, 5, 8];
const LOBE_DEPTH = 0.36;
/** The standard deviation of the logarithm of a trench's own stretch, when fully ragged. */
const FRAY = 0.16;
/** Trenches are shorter within this share of either end of a fan, by up to `END_LOSS`. */
const END_SHARE = 0.22;
const END_LOSS = 0.7;
/** A row forks off up to this many times further out than it could, or the forks would make rings. */
const FORK_VARIETY = 1.5;

type Bend = (distance: number) => Point;

/** One trench, about its burrow. */
export interface Course {
  /** Its length, as a multiple of what its template asks for. */
  stretch: number;
  /** No pellets lie nearer the burrow. */
  start: number;
  /** The width over which pellets are strewn, for each unit of distance. */
  splay: number;
  /** The way that it sets out. */
  alongX: number;
  alongY: number;
  /** Its place at a distance, unless it is straight. */
  bend: Bend | undefined;
}

/** A smooth random function from about -1 to 1. Longer waves are stronger. */
function waves(wavelengths: number[], random: Random): (place: number) => number {
  const phases = wavelengths.map(() => random.uniform(0, TURN));
  const total = Math.sqrt(wavelengths.reduce((sum, length) => sum + length * length, 0));
  return (place) =>
    wavelengths.reduce((sum, length, i) => sum + length * sin((TURN * place) / length + phases[i]), 0) / total;
}

/** Gives the stretch of a trench at an angle and a share of the way through its fan. */
function outline({ ragged, leastSweep }: CrabSettings, random: Random): (angle: number, share: number) => number {
  if (ragged === 0) return () => 1;
  const lobes = waves(
    LOBES.map((count) => TURN / count),
    random,
  );
  return (angle, share) => {
    const nearEnd = leastSweep === 360 ? 0 : Math.max(0, 1 - Math.min(share, 1 - share) / END_SHARE);
    return (
      exp(ragged * (LOBE_DEPTH * lobes(angle) + random.normal(0, FRAY))) * (1 - ragged * END_LOSS * nearEnd * nearEnd)
    );
  };
}

/** Gives the way of a trench that sets out at an angle. Neighbours bend together, so they seldom cross. */
function bends({ curl, meander, trenchLength }: CrabSettings, random: Random): (angle: number) => Bend {
  const mostCurl = (curl / 360) * TURN;
  const turn = curl === 0 ? 0 : mostCurl * random.pick([-1, 1]) * random.uniform(LEAST_CURL, 1);
  const [shiftX, shiftY] = [waves(SHARED_BENDS, random), waves(SHARED_BENDS, random)];
  const [homeX, homeY] = [shiftX(0), shiftY(0)];
  return (angle) => {
    const own = waves(OWN_BENDS, random);
    return (distance) => {
      const share = distance / trenchLength;
      const [alongX, alongY] = [cos(angle + turn * share), sin(angle + turn * share)];
      const aside = OWN_MEANDER * Math.min(share, 1) * own(share);
      return [
        distance * alongX + meander * (shiftX(share * alongY) - homeX - aside * alongY),
        distance * alongY + meander * (shiftY(share * alongX) - homeY + aside * alongX),
      ];
    };
  };
}

/**
 * Where a trench has room for a lane beside it, if trenches are `step` radians apart. Every second one has room at half
 * the distance, every fourth at a quarter, and so on. So rows fork on their way out.
 */
function forkOf(trench: number, step: number, { lane, pelletRadius, heaping }: CrabSettings, random: Random): number {
  if (lane === 0 || trench === 0) return 0;
  const apart = Math.abs(step) * (trench & -trench);
  return (random.uniform(1, FORK_VARIETY) * (lane + 2 * pelletRadius)) / (apart - heaping * Math.abs(step));
}

/** The courses of a burrow's trenches, from their even angles. */
export function coursesOf(angles: number[], settings: CrabSettings, random: Random): Course[] {
  const { unevenness, clearing, heaping } = settings;
  const step = angles.length > 1 ? angles[1] - angles[0] : 0;
  const stretchOf = outline(settings, random);
  const bendOf = settings.curl === 0 && settings.meander === 0 ? undefined : bends(settings, random);
  return angles.map((even, trench) => {
    const angle = unevenness === 0 ? even : even + unevenness * step * random.uniform(-0.5, 0.5);
    return {
      stretch: stretchOf(angle, (trench + 0.5) / angles.length),
      start: Math.max(clearing, forkOf(trench, step, settings, random)),
      splay: heaping * step,
      alongX: cos(angle),
      alongY: sin(angle),
      bend: bendOf?.(angle),
    };
  });
}
