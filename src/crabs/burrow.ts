// One burrow of Algorithm 1.
import type { MarkList } from '../drawing/drawing.js';
import type { Random } from '../math/random.js';
import { type Course, coursesOf } from './course.js';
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
function stepsAlong(course: Course, length: number, site: Site, { pelletDistance, ragged }: CrabSettings): number {
  const { alongX, alongY, bend, stretch } = course;
  if (!bend && ragged === 0) {
    return Math.floor(Math.min(length, reach(site, alongX, alongY) / site.scale) / pelletDistance + 1e-9);
  }
  const most = Math.floor((length * stretch) / pelletDistance + 1e-9);
  if (site.neighbours.length === 0) return most;
  for (let step = 1; step <= most; step++) {
    const distance = step * pelletDistance;
    const [x, y] = bend?.(distance) ?? [distance * alongX, distance * alongY];
    const border = reach(site, x, y) * Math.min(Math.sqrt(stretch), BOLDEST);
    // Length and border both hold a crab back, and add up as in a squircle. A sharp border would show as a straight edge.
    if (fourthPower(site.scale / border) + fourthPower(step / most) > 1) return step - 1;
  }
  return most;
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
    const { alongX, alongY, bend, start, splay } = course;
    let bare = Infinity;
    for (let step = 1; step <= count; step++) {
      // The crab works outward along one trench and back along the next.
      const k = trench % 2 === 0 ? step : count + 1 - step;
      const distance = k * pelletDistance;
      if (distance < start || !template.laysAt(settings, distance)) {
        bare = Infinity;
        continue;
      }
      const bent = bend?.(distance);
      const wayX = bent ? bent[0] : distance * alongX;
      const wayY = bent ? bent[1] : distance * alongY;
      const aside = splay === 0 ? 0 : splay * random.uniform(-0.5, 0.5);
      const [shiftX, shiftY] = random.normalPair();
      const taper = 1 - Math.abs(pelletTaper) * (pelletTaper > 0 ? (k - 1) / count : 1 - k / count);
      const x = site.x + site.scale * (wayX - aside * wayY + drift + deviation * shiftX); // Eq. 1
      const y = site.y + site.scale * (wayY + aside * wayX + drift + deviation * shiftY);
      const radius = site.scale * pelletRadius * taper * variation(pelletVariety, random);
      const rolled = floor?.lay({ x, y, radius, trench: course }, habits.lane, random);
      if (floor && !rolled) {
        bare += pelletDistance;
        continue;
      }
      if (bare > BREAK * pelletRadius) stroke++;
      bare = 0;
      pellets.add(rolled ? rolled[0] : x, rolled ? rolled[1] : y, radius, 0, stroke);
    }
  });
  return name;
}
