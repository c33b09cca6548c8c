import { expect, test } from 'vitest';
import { dig } from '../../src/crabs/burrow.js';
import { chooseSites } from '../../src/crabs/sites.js';
import { MarkList } from '../../src/drawing/drawing.js';
import { mean } from '../../src/math/functions.js';
import { Random } from '../../src/math/random.js';
import { crabRecipe } from '../../src/recipe/recipe.js';

const paper = (changes) => crabRecipe({ preset: 'paper', seed: 1, ...changes }).settings;
const variance = (values, centre = mean(values)) => mean(values.map((value) => (value - centre) ** 2));
const ORIGIN = { x: 0, y: 0, scale: 1, neighbours: [] };

/** Within four standard errors. */
function expectMean(values, expected) {
  expect(Math.abs(mean(values) - expected)).toBeLessThan(4 * Math.sqrt(variance(values) / values.length));
}

function pelletsOf(settings, seed, site = ORIGIN) {
  const list = new MarkList();
  const template = dig(site, settings, Random.of(seed), list);
  const { x, y, radius } = list.marks;
  return Object.assign(
    [...x].map((_, i) => ({
      x: x[i],
      y: y[i],
      radius: radius[i],
      distance: Math.hypot(x[i], y[i]),
      angle: Math.atan2(y[i], x[i]),
    })),
    { template },
  );
}

/** Noiseless burrows, as lists of trenches, as lists of pellets. */
function burrowsOf(changes, count = 300) {
  const settings = paper({ noise: 0, drift: 0, ...changes });
  return Array.from({ length: count }, (_, seed) => {
    const trenches = [];
    for (const pellet of pelletsOf(settings, seed)) {
      if (Math.abs(pellet.angle - trenches.at(-1)?.[0].angle) < 1e-6) trenches.at(-1).push(pellet);
      else trenches.push([pellet]);
    }
    return trenches;
  });
}

const lengthOf = (trench) => Math.max(...trench.map(({ distance }) => distance));
const distancesOf = (burrows) => new Set(burrows.flat(2).map(({ distance }) => Math.round(distance * 4) / 4));
const quarters = (from, to) => Array.from({ length: (to - from) * 4 }, (_, i) => from + (i + 1) / 4);
const rtl = burrowsOf({});

test('a burrow has 1 to 50 trenches, uniformly', () => {
  const counts = rtl.map((trenches) => trenches.length);
  expect([Math.min(...counts), Math.max(...counts)]).toEqual([1, 50]);
  expectMean(counts, 25.5);
  expectMean(
    counts.map((count) => (count - 25.5) ** 2),
    (50 * 50 - 1) / 12,
  );
});

test('trench angles run evenly between two uniform angles', () => {
  const fans = rtl.filter((trenches) => trenches.length > 3).map((trenches) => trenches.map(([{ angle }]) => angle));
  const steps = fans.map((angles) =>
    angles.slice(1).map((angle, i) => Math.atan2(Math.sin(angle - angles[i]), Math.cos(angle - angles[i]))),
  );
  for (const each of steps) expect(variance(each)).toBeLessThan(1e-10);
  for (const wave of [Math.sin, Math.cos]) {
    for (const end of [0, -1]) {
      expectMean(
        fans.map((angles) => wave(angles.at(end))),
        0,
      );
    }
  }
  expectMean(
    steps.map((each) => Math.abs(each[0]) * each.length),
    (2 * Math.PI) / 3,
  );
});

test('RTL: lengths have mean 25 and variance 1, and pellets lie 0.25 apart, outward then back', () => {
  // The last pellet falls short of the length by half a pellet distance on average.
  const lengths = rtl.flat().map((trench) => lengthOf(trench) + 0.125);
  expectMean(lengths, 25);
  expectMean(
    lengths.map((length) => (length - 25) ** 2),
    1,
  );
  rtl[0].forEach((trench, j) => {
    const distances = trench.map(({ distance }) => Number(distance.toFixed(3)));
    expect(j % 2 ? distances.reverse() : distances).toEqual(quarters(0, trench.length / 4));
  });
});

test('GTL: each trench is 2 longer than the last', () => {
  const burrows = burrowsOf({ template: 'gtl' });
  for (const j of [0, 1, 10, 30]) {
    expectMean(
      burrows.filter((trenches) => trenches[j]).map((trenches) => lengthOf(trenches[j]) + 0.125),
      25 + 2 * j,
    );
  }
});

test('CCR: three gaps of width 4 leave four bands of 3.25', () => {
  const within = [...distancesOf(burrowsOf({ template: 'ccr' }, 20))]
    .filter((distance) => distance <= 25)
    .sort((a, b) => a - b);
  expect(within).toEqual([0, 7.25, 14.5, 21.75].flatMap((start) => quarters(start, start + 3.25)));
});

test('BTG: no pellet lies within 8', () => {
  expect(Math.min(...distancesOf(burrowsOf({ template: 'btg' }, 20)))).toBe(8.25);
});

test('a mixed colony uses the four templates equally', () => {
  const settings = paper({ template: 'mixed', trenches: 1 });
  const used = Array.from({ length: 800 }, (_, seed) => pelletsOf(settings, seed).template);
  for (const name of ['rtl', 'gtl', 'ccr', 'btg']) {
    expectMean(
      used.map((each) => Number(each === name)),
      0.25,
    );
  }
});

test.each([0.3, 0.8])('pellets shift with variance %f, about a mean of -1, 0 or 1 for the whole burrow', (noise) => {
  const drifts = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const [exact, shifted] = [{ noise: 0, drift: 0 }, { noise }].map((changes) => pelletsOf(paper(changes), seed));
    const shifts = exact.flatMap(({ x, y }, i) => [shifted[i].x - x, shifted[i].y - y]);
    const drift = Math.round(mean(shifts)) + 0;
    expectMean(shifts, drift);
    expectMean(
      shifts.map((shift) => (shift - drift) ** 2),
      noise,
    );
    drifts.add(drift);
  }
  expect(drifts).toEqual(new Set([-1, 0, 1]));
});

test('burrow coordinates have mean 0 and variance 7', () => {
  const coordinates = chooseSites(paper({ burrows: 3000 })).flatMap(({ x, y }) => [x, y]);
  expectMean(coordinates, 0);
  expectMean(
    coordinates.map((coordinate) => coordinate ** 2),
    7,
  );
});

test.each([
  ['beach', 2000],
  ['beach', 2],
  ['cluster', 300],
])('on a %s, %i burrows keep their spacing', (layout, burrows) => {
  const sites = chooseSites(paper({ layout, burrows, spacing: 12, aspect: 2 }));
  expect(sites.length).toBe(burrows);
  expect(
    Math.min(...sites.map((a, i) => Math.min(...sites.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y))))),
  ).toBeGreaterThanOrEqual(12);
});

test.each([2, 3, 40])(
  'of %i territorial crabs, none lays a pellet nearer to another burrow than its own',
  (burrows) => {
    const trespasses = (territorial) => {
      const settings = paper({
        burrows,
        territorial,
        spread: 8,
        noise: 0,
        drift: 0,
        scaleVariety: 2,
        leastSweep: 360,
        leastTrenches: 20,
      });
      const sites = chooseSites(settings);
      const away = (pellet, site) => Math.hypot(pellet.x - site.x, pellet.y - site.y);
      return sites.flatMap((own, i) =>
        pelletsOf(settings, i, own).filter((pellet) => sites.some((site) => away(pellet, site) < away(pellet, own))),
      ).length;
    };
    expect(trespasses(true)).toBe(0);
    expect(trespasses(false)).toBeGreaterThan(0);
  },
);

test('pellets and burrows vary in size within their stated factors', () => {
  const radii = pelletsOf(paper({ pelletRadius: 1, pelletVariety: 2, leastTrenches: 50 }), 1).map(
    ({ radius }) => radius,
  );
  const scales = chooseSites(paper({ burrows: 3000, scaleVariety: 2 })).map(({ scale }) => scale);
  for (const sizes of [radii, scales]) {
    expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(2, 1)]);
  }
});
