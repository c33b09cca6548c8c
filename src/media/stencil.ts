import { STRIDE, TILE_AREA, type Tile } from './tile.js';
import { type TracePoint, startOf } from './traces.js';

const OUTSIDE = -1e6;

const NO_LIMIT = 1e6;

/** How far two pieces must reach past their joint to leave no gap: by how much the trace turns there, and swells. */
function overlapAt(joint: TracePoint, next: TracePoint, margin: number, scale: number): number {
  const turn = Math.abs(joint.headingX - next.headingX) + Math.abs(joint.headingY - next.headingY);
  const bend = turn + Math.abs(joint.swelling) + Math.abs(next.swelling);
  return bend > 0.6 ? NO_LIMIT : 1.5 * bend * (joint.radius * scale + margin) + 1;
}

/** The pixels of a tile that lie in or near one trace. Its arrays have an entry for each, and lengths are in pixels. */
export class Stencil {
  /** Its index in the tile. */
  readonly pixels: Int32Array = new Int32Array(TILE_AREA);
  /** How far it lies within the edge. Outside, that is negative. */
  readonly depths: Float32Array = new Float32Array(TILE_AREA);
  /** The piece that it lies deepest in, and its share of the way along that. */
  readonly pieces: Int32Array = new Int32Array(TILE_AREA);
  readonly shares: Float32Array = new Float32Array(TILE_AREA);
  /** The trace's radius, opacity and distance from its start, there. */
  readonly radii: Float32Array = new Float32Array(TILE_AREA);
  readonly opacities: Float32Array = new Float32Array(TILE_AREA);
  readonly alongs: Float32Array = new Float32Array(TILE_AREA);
  /** The way to the pixel from the middle of the trace, there. */
  readonly offsetsX: Float32Array = new Float32Array(TILE_AREA);
  readonly offsetsY: Float32Array = new Float32Array(TILE_AREA);
  /** The kernel's fields: see capsule.ts. */
  private readonly field: Record<'depths' | 'places', Float32Array> & { spans: Int32Array };

  constructor(
    private readonly tile: Tile,
    private readonly points: TracePoint[],
  ) {
    this.field = { depths: tile.field().fill(OUTSIDE), places: tile.field(), spans: tile.integers(2 * STRIDE) };
    for (let row = 0; row < STRIDE; row++) this.field.spans[2 * row] = STRIDE;
  }

  /** Finds the pixels within `margin`, in the drawing's units, of some pieces of one trace. It returns their number. */
  cut(pieces: Int32Array, margin: number): number {
    const { tile, points } = this;
    const { depths, places, spans } = this.field;
    const { scale } = tile.placement;
    // Antialiasing reaches half a pixel further.
    const reach = margin * scale + 0.5;
    const { first } = points[pieces[0]].trace;
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i];
      const from = startOf(points, piece);
      const to = points[piece];
      tile.kernels.deepenByCapsule(
        depths.byteOffset,
        places.byteOffset,
        spans.byteOffset,
        STRIDE,
        tile.columnOf(from.x),
        tile.rowOf(from.y),
        (to.x - from.x) * scale,
        (to.y - from.y) * scale,
        from.radius * scale,
        to.radius * scale,
        reach,
        pieces[i - 1] === piece - 1 ? overlapAt(from, to, reach, scale) : NO_LIMIT,
        pieces[i + 1] === piece + 1 ? overlapAt(to, points[piece + 1], reach, scale) : NO_LIMIT,
        2 * (piece - first),
      );
    }
    return this.gather(first, reach);
  }

  /** Empties the kernel's fields into the arrays. */
  private gather(first: number, reach: number): number {
    const { points, pixels, depths, pieces, shares, radii, opacities, alongs, offsetsX, offsetsY } = this;
    const { depths: depthField, places, spans } = this.field;
    const { scale } = this.tile.placement;
    const originX = this.tile.columnOf(0);
    const originY = this.tile.rowOf(0);
    let count = 0;
    for (let row = 0; row < STRIDE; row++) {
      for (let column = spans[2 * row], end = spans[2 * row + 1]; column < end; column++) {
        const at = row * STRIDE + column;
        const depth = depthField[at];
        depthField[at] = OUTSIDE;
        if (depth < -reach) continue;
        const number = places[at] >> 1;
        const share = places[at] - 2 * number;
        const to = points[first + number];
        const from = number > 0 ? points[first + number - 1] : to;
        pixels[count] = at;
        depths[count] = depth;
        pieces[count] = first + number;
        shares[count] = share;
        radii[count] = (from.radius + share * (to.radius - from.radius)) * scale;
        alongs[count] = (from.along + share * (to.along - from.along)) * scale;
        opacities[count] = from.opacity + share * (to.opacity - from.opacity);
        offsetsX[count] = column - originX - (from.x + share * (to.x - from.x)) * scale;
        offsetsY[count++] = row - originY - (from.y + share * (to.y - from.y)) * scale;
      }
      spans[2 * row] = STRIDE;
      spans[2 * row + 1] = 0;
    }
    return count;
  }
}

// These are quicker than `Math.min` and `Math.max`, which must mind NaN and -0.

export function lesser(a: number, b: number): number {
  return a < b ? a : b;
}

/** The nearest value from 0 to 1. */
export function unit(value: number): number {
  return value < 0 ? 0 : value > 1 ? 1 : value;
}

/** The share of a pixel that a trace covers, from the pixel's depth and the trace's radius there. */
export function coverOf(depth: number, radius: number): number {
  return unit(lesser(depth + 0.5, 2 * radius));
}
