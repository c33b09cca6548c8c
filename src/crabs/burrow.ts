// One burrow of Algorithm 1.
import type { MarkList } from '../drawing/drawing.js';
import type { Point } from '../math/line.js';
import type { Random } from '../math/random.js';
import { type Course, coursesOf, isStraight } from './course.js';
import type { Floor } from './floor.js';
import type { CrabSettings } from './settings.js';
import { type Site, variation } from './sites.js';
import { TEMPLATES, TEMPLATE_NAMES, type TemplateName } from './templates.js';

/** A territorial crab keeps to this share of the way to a neighbour, which leaves a bare strip along the border. */
const TERRITORY = 0.475;
/** A trench that is stretched goes up to this many times as far toward a neighbour, which is still short of halfway. */
const BOLDEST = 1.05;
/** Solid pellets begin a new stroke where this many radii of their trench had no room for one. */
const BREAK = 4;

/** Rings are this share as ragged and meandering as rows. */
const RING_WAVER = 0.45;

/** The angle of each trench: evenly from one uniform angle to another. */
function trenchAngles({ trenches, leastTrenches, leastSweep }: CrabSettings, random: Random): number[] {
  const count = random.integer(Math.min(leastTrenches, trenches), trenches);
  const first = random.uniform(0, 2 * Math.PI);
  const drawn = random.uniform(0, 2 * Math.PI) - first;
  // A least sweep stretches the paper's range of sweeps to lie between it and the full circle.
  const least = (leastSweep / 360) * 2 * Math.PI;
  const sweep = Math.sign(drawn) * least + drawn * (1 - leastSweep / 360);
  const steps = leastSweep === 360 ? count : Math.max(count - 1, 1);
  return Array.from({ length: count }, (_, trench) => first + (sweep * trench) / steps);
}

/** Rings show only if they are whole and round, so a crab that heaps its pellets in rings leaves no lanes. */
function habitsFor(name: TemplateName, settings: CrabSettings): CrabSettings {
  const { heaping, ragged, meander } = settings;
  if (name !== 'ccr' || heaping === 0) return settings;
  return {
    ...settings,
    heaping: 1,
    lane: 0,
    unevenness: 0,
    ragged: RING_WAVER * ragged,
    meander: RING_WAVER * meander,
  };
}

/** How far a crab can go in a direction and stay on its own ground. */
function reach({ neighbours }: Site, alongX: number, alongY: number): number {
  let least = Infinity;
  for (const [x, y] of neighbours) {
    const approach = x * alongX + y * alongY;
    if (approach > 0) least = Math.min(least, (TERRITORY * (x * x + y * y)) / approach);
  }
  return least;
}

function fourthPower(value: number): number {
  return value * value * value * value;
}

/** How many pellets a trench of this length has room for, on the crab's own ground. */
function stepsAlong(course: Course, length: number, site: Site, settings: CrabSettings): number {
  const { pelletDistance, ragged } = settings;
  const stepsIn = (distance: number): number => Math.floor(distance / pelletDistance + 1e-9);
  if (isStraight(settings) && ragged === 0) return stepsIn(Math.min(length, reach(site, ...course.at(1)) / site.scale));
  // Length and border both hold a crab back, and add up as in a squircle. A sharp border would show as a straight edge.
  const most = stepsIn(length * course.stretch);
  const isHome = (step: number): boolean => {
    const border = reach(site, ...course.at(step * pelletDistance)) * Math.min(Math.sqrt(course.stretch), BOLDEST);
    return fourthPower(site.scale / border) + fourthPower(step / most) <= 1;
  };
  let steps = site.neighbours.length === 0 ? most : 0;
  while (steps < most && isHome(steps + 1)) steps++;
  return steps;
}

/**
 * Lays a burrow's pellets, without colours and with radii in `pelletUnit`. It returns the template that it used.
 * Pellets are solid if they have a floor.
 */
export function dig(
  site: Site,
  settings: CrabSettings,
  random: Random,
  pellets: MarkList,
  floor?: Floor,
): TemplateName {
  const { pelletDistance, pelletRadius, pelletVariety, pelletTaper } = settings;
  const anyTemplate = random.pick(TEMPLATE_NAMES);
  const name = settings.template === 'mixed' ? anyTemplate : settings.template;
  const template = TEMPLATES[name];
  const drift = random.integer(-1, 1) * settings.drift;
  const deviation = Math.sqrt(settings.noise);
  const habits = habitsFor(name, settings);
  let stroke = pellets.marks.stroke?.at(-1) ?? -1;

  coursesOf(trenchAngles(settings, random), habits, random).forEach((course, trench) => {
    const wanted = random.normal(template.meanLength(settings, trench), Math.sqrt(settings.lengthVariance));
    const count = stepsAlong(course, wanted, site, settings);
    let bare = Infinity;
    for (let step = 1; step <= count; step++) {
      // The crab works outward along one trench and back along the next.
      const k = trench % 2 === 0 ? step : count + 1 - step;
      const distance = k * pelletDistance;
      if (distance < course.start || !template.laysAt(settings, distance)) {
        bare = Infinity;
        continue;
      }
      const way = course.at(distance);
      const aside = course.splay === 0 ? 0 : course.splay * random.uniform(-0.5, 0.5);
      const [shiftX, shiftY] = random.normalPair();
      const taper = 1 - Math.abs(pelletTaper) * (pelletTaper > 0 ? (k - 1) / count : 1 - k / count);
      const x = site.x + site.scale * (way[0] - aside * way[1] + aside * way[0] + drift + deviation * shiftX); // Eq. 1
      const y = site.y + site.scale * (way[1] + drift + deviation * shiftY);
      const radius = site.scale * pelletRadius * taper * variation(pelletVariety, random);
      const place = floor ? floor.lay({ x, y, radius, trench: course }, habits.lane, random) : [x, y];
      if (place) pellets.add(place[0], place[1], radius, 0, bare > BREAK * pelletRadius ? ++stroke : stroke);
      bare = place ? 0 : bare + pelletDistance;
    }
  });
  return name;
}
