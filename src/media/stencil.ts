import { STRIDE, TILE_AREA, type Tile } from './tile.js';
import { type TracePoint, startOf } from './traces.js';

/** As in kernels/assembly/tile.ts and capsule.ts. */
const FIELDS = 7;
const CAP = 1e6;
const END = 2e6;

/** How far two pieces must reach past their joint to leave no gap: by how much the trace turns there, and swells. */
function overlapAt(joint: TracePoint, next: TracePoint, margin: number, scale: number): number {
  const turn = Math.abs(joint.headingX - next.headingX) + Math.abs(joint.headingY - next.headingY);
  const bend = turn + Math.max(Math.abs(joint.swelling), Math.abs(next.swelling));
  const reach = Math.max(joint.radius, next.radius) * scale + margin;
  return bend > 0.6 ? reach : 1.2 * bend * reach + 1;
}

/** The shape of one trace on a tile, for a kernel to paint through. */
export class Stencil {
  readonly pointer: number;

  /** `legs` numbers each piece's stretch of its trace, if stretches are cut apart. */
  constructor(
    private readonly tile: Tile,
    private readonly points: TracePoint[],
    private readonly legs?: Int32Array,
  ) {
    // Radii are divided by, so none may start at 0. Every row's span starts out whole, for the first clearing.
    const memory = tile.field(FIELDS + 1).fill(1);
    const spans = new Int32Array(memory.buffer, memory.byteOffset + 4 * FIELDS * TILE_AREA, 2 * STRIDE);
    spans.forEach((_, i) => (spans[i] = i % 2 === 0 ? 0 : STRIDE));
    this.pointer = memory.byteOffset;
  }

  /** Cuts out some pieces of one trace, in place of the last. It returns how many groups of pixels lie within `margin`, in the drawing's units. */
  cut(pieces: Int32Array, margin: number): number {
    const { tile, points, pointer, legs } = this;
    const { scale } = tile.placement;
    // Antialiasing reaches half a pixel further.
    const reach = margin * scale + 0.5;
    /** How far a piece reaches toward its neighbour before or after. */
    const reachOf = (i: number, way: -1 | 1): number => {
      const [piece, other] = [pieces[i], pieces[i] + way];
      const { first, last } = points[piece].trace;
      if (other <= first || other > last) return END;
      if (pieces[i + way] !== other) return legs && legs[other] === legs[piece] ? CAP / 2 : CAP;
      return overlapAt(points[Math.min(piece, other)], points[Math.max(piece, other)], reach, scale);
    };
    tile.kernels.clearStencil(pointer);
    for (let i = 0; i < pieces.length; i++) {
      const from = startOf(points, pieces[i]);
      const to = points[pieces[i]];
      // A first dot has no heading, and the segment after it covers it.
      if (from === to && i + 1 < pieces.length) continue;
      tile.kernels.cutCapsule(
        pointer,
        tile.columnOf(from.x),
        tile.rowOf(from.y),
        (to.x - from.x) * scale,
        (to.y - from.y) * scale,
        from.radius * scale,
        to.radius * scale,
        from.opacity,
        to.opacity,
        from.along * scale,
        reach,
        reachOf(i, -1),
        reachOf(i, 1),
      );
    }
    return tile.kernels.listGroups(pointer, reach);
  }
}
