// The order and direction in which a pen draws lines, so that it travels little between them.
import Flatbush from 'flatbush';
import { type Point, distanceBetween } from './lines.js';

/** The longest stretch of a tour that is tried backwards, and how often the tour is gone through. These keep the time linear. */
const REACH = 400;
const PASSES = 4;

// Line i has the ends 2i and 2i + 1, so `end ^ 1` is a line's other end. A tour lists the ends at which lines are begun.

/** Always on to the nearest end of a line that is not yet drawn. */
function greedyTour(ends: Point[], home: Point): number[] {
  const tour: number[] = [];
  const isDrawn = new Uint8Array(ends.length / 2);
  let open = ends.map((_, end) => end);
  let here = home;
  // An index cannot drop its points, so it is built anew whenever half of them are drawn.
  while (open.length > 0) {
    const index = new Flatbush(open.length);
    for (const end of open) index.add(ends[end].x, ends[end].y);
    index.finish();
    for (let steps = Math.ceil(open.length / 4); steps > 0; steps--) {
      const end = open[index.neighbors(here.x, here.y, 1, Infinity, (i) => !isDrawn[open[i] >> 1])[0]];
      tour.push(end);
      isDrawn[end >> 1] = 1;
      here = ends[end ^ 1];
    }
    open = open.filter((end) => !isDrawn[end >> 1]);
  }
  return tour;
}

/** One pass of 2-opt: draws a stretch of the tour backwards wherever that saves travel. Returns whether any did. */
function untangle(tour: number[], ends: Point[], home: Point): boolean {
  let isShorter = false;
  for (let first = 0; first < tour.length; first++) {
    const before = first > 0 ? ends[tour[first - 1] ^ 1] : home;
    for (let last = first; last < Math.min(first + REACH, tour.length); last++) {
      const start = ends[tour[first]];
      const finish = ends[tour[last] ^ 1];
      let saving = distanceBetween(before, start) - distanceBetween(before, finish);
      if (last + 1 < tour.length) {
        const after = ends[tour[last + 1]];
        saving += distanceBetween(finish, after) - distanceBetween(start, after);
      }
      if (saving <= 0) continue;
      tour.slice(first, last + 1).forEach((end, i) => (tour[last - i] = end ^ 1));
      isShorter = true;
    }
  }
  return isShorter;
}

/** The lines, sorted and some reversed, for a pen that starts at `home`. It never travels further than in a greedy order. */
export function inShortOrder(lines: Point[][], home: Point): Point[][] {
  const ends = lines.flatMap((line) => [line[0], line[line.length - 1]]);
  const tour = greedyTour(ends, home);
  for (let pass = 0; pass < PASSES; pass++) if (!untangle(tour, ends, home)) break;
  return tour.map((end) => (end & 1 ? lines[end >> 1].toReversed() : lines[end >> 1]));
}
