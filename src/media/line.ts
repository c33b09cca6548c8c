// A fine pen on smooth paper: one even line a stroke, as a plotter draws it.
import { channelsOf } from '../drawing/colour.js';
import { type Drawing, MarkList, type Marks } from '../drawing/drawing.js';
import { linesOf } from '../drawing/lines.js';
import type { Medium, Painter, Surface } from './medium.js';
import { Paper, SMOOTH_PAPER } from './paper.js';
import { Stencil } from './stencil.js';
import { TILE_AREA } from './tile.js';
import { type TracePoint, groupsOf, pointsOf, tracePainter } from './traces.js';

/** The pen's radius, as a share of the drawing's side: 0.35 mm wide on A3. */
const PEN = 1 / 1700;
/** How much the paper's tooth roughens a line's edge, as a share of the pen's radius. */
const ROUGHNESS = 0.1;

function penPoints(marks: Marks, side: number): TracePoint[] {
  const [path, sources] = [new MarkList(), [] as number[]];
  const runs = linesOf(marks).map((line) =>
    line.map(({ x, y, mark }) => {
      path.add(x, y, PEN * side, marks.colour[mark] | 255);
      return sources.push(mark) - 1;
    }),
  );
  const points = pointsOf(path.marks, runs, side);
  for (const point of points) point.mark = sources[point.mark];
  return points;
}

function painter({ marks, background }: Drawing, surface: Surface): Painter {
  const { tile, side } = surface;
  const radius = PEN * side * tile.placement.scale;
  const points = penPoints(marks, side);
  const [paper, stencil] = [new Paper(SMOOTH_PAPER, surface), new Stencil(tile, points)];
  const colours = tile.field(3);
  const margin = 3 * ROUGHNESS * PEN * side;

  function paint(pieces: Int32Array): void {
    paper.lay();
    channelsOf(background).forEach((level, i) => colours.fill(level, i * TILE_AREA, (i + 1) * TILE_AREA));
    for (const ofTrace of groupsOf(pieces, (piece) => points[piece].trace)) {
      const groups = stencil.cut(ofTrace, margin);
      const { colour } = points[ofTrace[0]].trace;
      tile.kernels.layLine(
        stencil.pointer,
        groups,
        colours.byteOffset,
        paper.tooth.byteOffset,
        colour,
        radius,
        ROUGHNESS * radius,
      );
    }
    tile.kernels.lightColours(tile.pixels.byteOffset, colours.byteOffset, paper.light.byteOffset);
  }
  return tracePainter(points, () => margin, paint);
}

export const line: Medium = { ground: '#f7f4ec', keepsToPalette: true, painter };
