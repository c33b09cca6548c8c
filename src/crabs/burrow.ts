// One burrow of Algorithm 1.
import type { MarkList } from '../drawing/drawing.js';
import { cos, sin } from '../math/functions.js';
import type { Random } from '../math/random.js';
import type { CrabSettings } from './settings.js';
import { type Site, variation } from './sites.js';
import { TEMPLATES, TEMPLATE_NAMES, type TemplateName } from './templates.js';

/** A territorial crab keeps to this share of the way to a neighbour, which leaves a bare strip along the border. */
const TERRITORY = 0.475;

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

/** How far a crab can go in a direction and stay on its own ground. */
function reach({ neighbours }: Site, alongX: number, alongY: number): number {
  let least = Infinity;
  for (const [x, y] of neighbours) {
    const approach = x * alongX + y * alongY;
    if (approach > 0) least = Math.min(least, (TERRITORY * (x * x + y * y)) / approach);
  }
  return least;
}

/** Lays a burrow's pellets, without colours and with radii in `pelletUnit`. It returns the template that it used. */
export function dig(site: Site, settings: CrabSettings, random: Random, pellets: MarkList): TemplateName {
  const { pelletDistance, pelletRadius, pelletVariety, pelletTaper } = settings;
  const anyTemplate = random.pick(TEMPLATE_NAMES);
  const name = settings.template === 'mixed' ? anyTemplate : settings.template;
  const template = TEMPLATES[name];
  const drift = random.integer(-1, 1) * settings.drift;
  const deviation = Math.sqrt(settings.noise);
  let stroke = pellets.marks.stroke?.at(-1) ?? -1;

  trenchAngles(settings, random).forEach((angle, trench) => {
    const [alongX, alongY] = [cos(angle), sin(angle)];
    const wanted = random.normal(template.meanLength(settings, trench), Math.sqrt(settings.lengthVariance));
    const count = Math.floor(Math.min(wanted, reach(site, alongX, alongY) / site.scale) / pelletDistance + 1e-9);
    let isUnbroken = false;
    for (let step = 1; step <= count; step++) {
      // The crab works outward along one trench and back along the next.
      const k = trench % 2 === 0 ? step : count + 1 - step;
      const distance = k * pelletDistance;
      const lays = template.laysAt(settings, distance);
      if (lays && !isUnbroken) stroke++;
      isUnbroken = lays;
      if (!lays) continue;
      const [shiftX, shiftY] = random.normalPair();
      const taper = 1 - Math.abs(pelletTaper) * (pelletTaper > 0 ? (k - 1) / count : 1 - k / count);
      pellets.add(
        site.x + site.scale * (distance * alongX + drift + deviation * shiftX), // Eq. 1
        site.y + site.scale * (distance * alongY + drift + deviation * shiftY),
        site.scale * pelletRadius * taper * variation(pelletVariety, random),
        0,
        stroke,
      );
    }
  });
  return name;
}
