// A burrow's hole: a dark shaft in a funnel, within a low rim of trodden sand. Lengths are in its radii.
import type { Hole } from '../drawing/drawing.js';
import { clamp } from '../math/functions.js';
import type { SandFields } from './sand-fields.js';
import { STRIDE, type Tile } from './tile.js';

/** Nothing changes further out. */
export const HOLE_REACH = 3.4;
const FUNNEL = 1.8;
const DEPTH = 0.85;
const RIM_HEIGHT = 0.3;
/** The sun reaches the shaft's far wall, so its shadow lies this far up and to the left. */
const SHADOW_SHIFT = 0.24;
const SHAFT_SHADE = 26;
/** How strongly the sand's lumps dent the edge, and the most that they do. */
const DENTING = 1.8;
const MOST_DENT = 0.25;

function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Falls smoothly from 1 at `inner` to 0 at `outer`. */
function within(distance: number, inner: number, outer: number): number {
  const share = clamp((outer - distance) / (outer - inner), 0, 1);
  return share * share * (3 - 2 * share);
}

export function sinkHole(hole: Hole, tile: Tile, { height, scrape, lumps, shadow, shade }: SandFields): void {
  const [x, y, radius] = [tile.columnOf(hole.x), tile.rowOf(hole.y), hole.radius * tile.placement.scale];
  const reach = HOLE_REACH * radius;
  for (let row = Math.max(0, Math.ceil(y - reach)); row < Math.min(STRIDE, y + reach); row++) {
    for (let column = Math.max(0, Math.ceil(x - reach)); column < Math.min(STRIDE, x + reach); column++) {
      const at = row * STRIDE + column;
      const across = (column - x) / radius;
      const down = (row - y) / radius;
      const dent = clamp((DENTING * lumps[at]) / radius, -MOST_DENT, MOST_DENT);
      const distance = lengthOf(across, down);
      const shaded = lengthOf(across + SHADOW_SHIFT, down + SHADOW_SHIFT) + dent;
      const shaft = within(distance + dent, 0.86, 1.04);
      const depth = within(shaded, 0.25, 1.2);
      height[at] +=
        radius * (RIM_HEIGHT * within(distance, FUNNEL, HOLE_REACH) - DEPTH * within(distance + dent, 0, FUNNEL));
      scrape[at] = Math.max(scrape[at], 0.7 * within(distance, FUNNEL, HOLE_REACH));
      shadow[at] = Math.max(shadow[at], within(shaded, 0.75, 1.05));
      shade[at] += SHAFT_SHADE * shaft * depth * depth * depth + within(distance, 0, FUNNEL);
    }
  }
}
