import { STRIDE, type Tile } from './tile.js';
import { type TracePoint, startOf } from './traces.js';

const OUTSIDE = -1e6;
/** Antialiasing reaches this many pixels past an edge, and a medium may look one further. */
const FRINGE = 2;

/** The shape of one trace on a tile. */
export class Stencil {
  /** How many pixels each pixel lies within the trace's edge. Outside, it is negative. */
  readonly depths: Float32Array;
  /** Where each pixel lies along the trace: twice the number of a piece within the trace, plus its share of the way along that. */
  private readonly places: Float32Array;
  /** The trace at a pixel, as `locate` last found it. Its radius is in the drawing's units. */
  readonly point = { piece: 0, share: 0, radius: 0, along: 0, opacity: 1 };
  private first: number = 0;
  /** For each row, the first column that may be near the trace, and one past the last. */
  private readonly spans: Int32Array;

  constructor(
    private readonly tile: Tile,
    private readonly points: TracePoint[],
  ) {
    this.depths = tile.field().fill(OUTSIDE);
    this.places = tile.field();
    this.spans = tile.integers(2 * STRIDE);
    for (let row = 0; row < STRIDE; row++) this.spans[2 * row] = STRIDE;
  }

  /** Fills `point` for a pixel. It is for `shade` to call. */
  locate(pixel: number): Stencil['point'] {
    const { points, point } = this;
    const place = this.places[pixel];
    const number = place >> 1;
    const to = points[this.first + number];
    const from = number > 0 ? points[this.first + number - 1] : to;
    const share = place - 2 * number;
    point.piece = this.first + number;
    point.share = share;
    point.radius = from.radius + share * (to.radius - from.radius);
    point.along = from.along + share * (to.along - from.along);
    point.opacity = from.opacity + share * (to.opacity - from.opacity);
    return point;
  }

  /** Cuts out some pieces of one trace, and calls `shade` for each stretch of a row within `margin` of them, in the drawing's units. */
  cut(pieces: Int32Array, margin: number, shade: (from: number, to: number) => void): void {
    const { tile, points, depths, places, spans } = this;
    const { scale } = tile.placement;
    this.first = points[pieces[0]].trace.first;
    for (const piece of pieces) {
      const [from, to] = [startOf(points, piece), points[piece]];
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
        margin * scale + FRINGE,
        2 * (piece - this.first),
      );
    }
    for (let row = 0; row < STRIDE; row++) {
      if (spans[2 * row + 1] > 0) shade(row * STRIDE + spans[2 * row], row * STRIDE + spans[2 * row + 1]);
    }
    for (let row = 0; row < STRIDE; row++) {
      if (spans[2 * row + 1] > 0)
        depths.fill(OUTSIDE, row * STRIDE + spans[2 * row], row * STRIDE + spans[2 * row + 1]);
      spans[2 * row] = STRIDE;
      spans[2 * row + 1] = 0;
    }
  }
}

/** The share of a pixel that a trace covers, from the pixel's depth and the trace's radius there, both in pixels. */
export function coverOf(depth: number, radius: number): number {
  const cover = depth + 0.5 < 2 * radius ? depth + 0.5 : 2 * radius;
  return cover < 0 ? 0 : cover > 1 ? 1 : cover;
}

export function unit(value: number): number {
  return value < 0 ? 0 : value > 1 ? 1 : value;
}
