// A fine pen on smooth paper: one even line a stroke, as a plotter draws it.
import { channelsOf } from '../drawing/colour.js';
import { type Drawing, MarkList, type Marks } from '../drawing/drawing.js';
import { linesOf } from '../drawing/lines.js';
import type { Medium, Painter, Surface } from './medium.js';
import { Paper, SMOOTH_PAPER } from './paper.js';
import { Stencil, coverOf } from './stencil.js';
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
  const channels = [tile.field(), tile.field(), tile.field()];
  const [reds, greens, blues] = channels;

  function lay(pieces: Int32Array): void {
    const [red, green, blue] = channelsOf(points[pieces[0]].trace.colour);
    const count = stencil.cut(pieces, 3 * ROUGHNESS * PEN * side);
    const { pixels, depths } = stencil;
    for (let i = 0; i < count; i++) {
      const at = pixels[i];
      const cover = coverOf(depths[i] + ROUGHNESS * radius * paper.tooth[at], radius);
      reds[at] += cover * (red - reds[at]);
      greens[at] += cover * (green - greens[at]);
      blues[at] += cover * (blue - blues[at]);
    }
  }

  return tracePainter(
    points,
    () => 3 * ROUGHNESS * PEN * side,
    (pieces) => {
      const { pixels } = tile;
      paper.lay();
      channelsOf(background).forEach((level, i) => channels[i].fill(level));
      for (const ofTrace of groupsOf(pieces, (piece) => points[piece].trace)) lay(ofTrace);
      for (let at = 0; at < TILE_AREA; at++) {
        pixels[4 * at] = reds[at] * paper.light[at];
        pixels[4 * at + 1] = greens[at] * paper.light[at];
        pixels[4 * at + 2] = blues[at] * paper.light[at];
      }
    },
  );
}

export const line: Medium = { ground: '#f7f4ec', keepsToPalette: true, painter };
