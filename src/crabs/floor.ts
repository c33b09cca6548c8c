// Where solid pellets lie, so that the next can find room.
import type { Point } from '../math/line.js';
import type { Random } from '../math/random.js';
import type { CrabSettings } from './settings.js';
import type { Site } from './sites.js';

/** Damp pellets squash, so two may be this share of their radii apart. */
const SQUASH = 0.92;
/** A pellet that has no room is tried in this many more places, about `ROLL` of its radius away, before the crab gives up. */
const ROLLS = 3;
const ROLL = 0.6;
/** Where trenches bend toward each other, this share of the lane between them stays bare. */
const LANE_KEPT = 0.5;
/** The columns and rows of a hole's plug, in a pellet's radii. */
const PLUG = [-1.5, 0, 1.5];
const CELLS_IN_ROW = 0x4000000;

interface Pellet {
  x: number;
  y: number;
  radius: number;
  /** Anything that the pellets of one trench share. */
  trench: object;
}

export class Floor {
  private readonly cells: Map<number, Pellet[]> = new Map();
  /** The cell of each pellet, in their order. */
  private readonly laid: Pellet[][] = [];
  /** No two pellets further apart than this are in each other's way. */
  private readonly cellSide: number;

  constructor({ pelletRadius, pelletVariety, scaleVariety, lane }: CrabSettings, sites: Site[]) {
    this.cellSide = 2 * pelletRadius * pelletVariety * scaleVariety + LANE_KEPT * lane;
    // Nothing may lie on a hole, so each is plugged with pellets that are never drawn.
    for (const site of sites) {
      const radius = site.scale * pelletRadius;
      for (const across of PLUG) {
        for (const down of PLUG) {
          this.add({ x: site.x + across * radius, y: site.y + down * radius, radius, trench: site });
        }
      }
    }
  }

  /** Lays a pellet at its place or near it, and returns where. It returns nothing if there is no room. */
  lay(wanted: Pellet, lane: number, random: Random): Point | undefined {
    const pellet = { ...wanted };
    for (let roll = 0; !this.hasRoomFor(pellet, lane); roll++) {
      if (roll === ROLLS) return undefined;
      const [byX, byY] = random.normalPair();
      pellet.x = wanted.x + ROLL * pellet.radius * byX;
      pellet.y = wanted.y + ROLL * pellet.radius * byY;
    }
    this.laid.push(this.add(pellet));
    return [pellet.x, pellet.y];
  }

  /** Takes back all but the first `count` pellets. */
  keep(count: number): void {
    for (const cell of this.laid.splice(count)) cell.pop();
  }

  /** Returns the pellet's cell. */
  private add(pellet: Pellet): Pellet[] {
    const key = this.keyOf(pellet);
    const cell = this.cells.get(key) ?? [];
    cell.push(pellet);
    this.cells.set(key, cell);
    return cell;
  }

  private keyOf({ x, y }: Pellet): number {
    return Math.floor(y / this.cellSide) * CELLS_IN_ROW + Math.floor(x / this.cellSide);
  }

  private hasRoomFor(pellet: Pellet, lane: number): boolean {
    const isInTheWay = ({ x, y, radius, trench }: Pellet): boolean => {
      const least = SQUASH * (radius + pellet.radius) + (trench === pellet.trench ? 0 : LANE_KEPT * lane);
      return (x - pellet.x) * (x - pellet.x) + (y - pellet.y) * (y - pellet.y) < least * least;
    };
    const key = this.keyOf(pellet);
    for (const row of [key, key - CELLS_IN_ROW, key + CELLS_IN_ROW]) {
      for (let cell = row - 1; cell <= row + 1; cell++) if (this.cells.get(cell)?.some(isInTheWay)) return false;
    }
    return true;
  }
}
