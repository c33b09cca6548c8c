// Sizes pellets by a photo's tone, so that they show it even in one ink.
import { channelsOf, fromChannels, isDark, lightnessOf } from '../drawing/colour.js';
import type { Bounds, Colour, Drawing, Marks } from '../drawing/drawing.js';
import { clamp, log } from '../math/functions.js';

/** The shares of the sand that pellets cover at the two ends of the photo's range of tones. */
const LEAST_COVER = 0.22;
const MOST_COVER = 0.94;
/** This share of the pellets lies beyond each end of that range. */
const OUTLIERS = 0.01;
/** Crowding is measured on a grid with about this many pellets to a cell. */
const PELLETS_IN_CELL = 3;
/** A lone pellet grows to at most this many times its radius. */
const MOST_GROWTH = 2;
/** How much of the sand that shows between pellets is made up for in their colour. All of it would turn them black. */
const DEEPENING = 0.7;

/** For each pellet, how many pellets deep the sand around it is covered, on average. */
function depthsOf({ x, y, radius }: Marks, { left, top, width, height }: Bounds): Float64Array {
  const side = Math.sqrt((PELLETS_IN_CELL * width * height) / x.length);
  // The grid has a margin, whose outer cells take the pellets that are further out.
  const margin = 3;
  const [columns, rows] = [width, height].map((length) => Math.ceil(length / side) + 2 * margin + 2);
  const grid = new Float64Array(columns * rows);

  /** Visits the four points of the grid around a pellet, with their bilinear weights. */
  function around(i: number, visit: (point: number, weight: number) => void): void {
    const across = clamp((x[i] - left) / side + margin, 0, columns - 2);
    const down = clamp((y[i] - top) / side + margin, 0, rows - 2);
    const [point, u, v] = [Math.floor(down) * columns + Math.floor(across), across % 1, down % 1];
    visit(point, (1 - u) * (1 - v));
    visit(point + 1, u * (1 - v));
    visit(point + columns, (1 - u) * v);
    visit(point + columns + 1, u * v);
  }

  radius.forEach((r, i) => around(i, (point, weight) => (grid[point] += (weight * Math.PI * r * r) / (side * side))));
  const depths = new Float64Array(x.length);
  depths.forEach((_, i) => around(i, (point, weight) => (depths[i] += weight * grid[point])));
  return depths;
}

/** For each pellet, the share of the sand to cover: most where the photo is dark or, on dark sand, light. */
function coversOf(colours: Uint32Array, sand: Colour): Float64Array {
  const isOnDark = isDark(sand);
  const tones = Float64Array.from(colours, (colour) => (isOnDark ? lightnessOf(colour) : 255 - lightnessOf(colour)));
  const sorted = tones.slice().sort();
  const skipped = Math.floor(OUTLIERS * sorted.length);
  const [least, most] = [sorted[skipped], sorted[sorted.length - 1 - skipped]];
  return tones.map((tone) => {
    const share = most > least ? clamp((tone - least) / (most - least), 0, 1) : tone / 255;
    return LEAST_COVER + share * (MOST_COVER - LEAST_COVER);
  });
}

/** A colour moved away from the sand's, so that small pellets do not look washed out. */
function deepened(colour: Colour, sand: Colour, cover: number): Colour {
  const ground = channelsOf(sand);
  const gain = 1 / (1 - DEEPENING * (1 - cover));
  const [red, green, blue] = channelsOf(colour).map((level, i) =>
    clamp(ground[i] + gain * (level - ground[i]), 0, 255),
  );
  return ((fromChannels(red, green, blue) & ~255) | (colour & 255)) >>> 0;
}

/** The marks of a drawing in a photo's colours, sized by their tone. Solid pellets have no room to grow. */
export function halftone({ marks, bounds, background }: Drawing, isSolid: boolean): Marks {
  if (marks.x.length === 0) return marks;
  const depths = depthsOf(marks, bounds);
  const covers = coversOf(marks.colour, background);
  return {
    ...marks,
    // Discs that are strewn at random to a depth d cover 1 - exp(-d) of the ground.
    radius: marks.radius.map(
      (radius, i) => radius * Math.min(Math.sqrt(-log(1 - covers[i]) / depths[i]), isSolid ? 1 : MOST_GROWTH),
    ),
    colour: marks.colour.map((colour, i) => deepened(colour, background, covers[i])),
  };
}
