import type { Point } from '../../math/line.js';

/** An edge is five numbers: its start's x and y, the x and y of the way to its end, and 1 over its squared length. */
const EDGE = 5;

/** A point, a line or a convex polygon, ready for measuring many distances to it. */
export class Outline {
  /** The outward direction at the point that was last measured. */
  readonly outward: Float64Array = new Float64Array(2);
  private readonly edges: Float64Array;

  constructor(corners: Point[]) {
    this.edges = new Float64Array(EDGE * corners.length);
    corners.forEach(([x, y], i) => {
      const [toX, toY] = corners[(i + 1) % corners.length];
      this.edges.set([x, y, toX - x, toY - y, 1 / ((toX - x) ** 2 + (toY - y) ** 2 || 1)], EDGE * i);
    });
  }

  /** Negative inside. */
  distanceTo(x: number, y: number): number {
    const { edges, outward } = this;
    let least = Infinity;
    let nearestX = 0;
    let nearestY = 0;
    let turns = 0;
    for (let at = 0; at < edges.length; at += EDGE) {
      const wayX = x - edges[at];
      const wayY = y - edges[at + 1];
      const edgeX = edges[at + 2];
      const edgeY = edges[at + 3];
      const share = (wayX * edgeX + wayY * edgeY) * edges[at + 4];
      const along = share < 0 ? 0 : share > 1 ? 1 : share;
      const offX = wayX - along * edgeX;
      const offY = wayY - along * edgeY;
      const square = offX * offX + offY * offY;
      const side = edgeX * wayY - edgeY * wayX;
      turns += side > 0 ? 1 : side < 0 ? -1 : 0;
      if (square >= least) continue;
      least = square;
      nearestX = offX;
      nearestY = offY;
    }
    // A point inside is on the same side of every edge.
    const distance = EDGE * Math.abs(turns) === edges.length ? -Math.sqrt(least) : Math.sqrt(least);
    const inverse = least > 0 ? 1 / distance : 0;
    outward[0] = nearestX * inverse;
    outward[1] = nearestY * inverse;
    return distance;
  }
}
