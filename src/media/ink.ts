// Brush and ink. Each bristle has a load of its own and the outer ones dry first, until only the paper's peaks take any.
// Where the brush is still wet, a little bleeds into the paper.
import type { Drawing } from '../drawing/drawing.js';
import { clamp } from '../math/functions.js';
import { chance } from './chance.js';
import type { Medium, Painter, Surface } from './medium.js';
import { Paper, RICE_PAPER, scaled } from './paper.js';
import { Pigments } from './pigment.js';
import { Stencil } from './stencil.js';
import type { Octave } from './tile.js';
import { type Trace, type TracePoint, groupsOf, startOf, tracePainter, tracePoints } from './traces.js';

// Lengths are shares of the drawing's side.
/** The widths of a single hair and of a tuft, and the furthest that ink bleeds. */
const HAIR = 1 / 1500;
const TUFT = 1 / 330;
const BLEED = 1 / 130;
const FIBRES: Octave[] = [
  { size: 1 / 14, strength: 0.6 },
  { size: 1 / 70, strength: 0.5 },
  { size: 1 / 210, strength: 0.4 },
];
const GRANULATION = 0.05;

/** For each piece, its leg: a stretch of its trace that does not turn back, and so does not lie over itself. */
function legsOf(points: TracePoint[]): Int32Array {
  const legs = new Int32Array(points.length);
  let [leg, headX, headY] = [0, 0, 0];
  points.forEach((to, piece) => {
    const [dx, dy] = [to.x - startOf(points, piece).x, to.y - startOf(points, piece).y];
    const isNew = piece === to.trace.first || dx * headX + dy * headY < 0;
    if (isNew || (headX === 0 && headY === 0)) [headX, headY] = [dx, dy];
    legs[piece] = isNew ? ++leg : leg;
  });
  return legs;
}

function painter({ marks, background }: Drawing, surface: Surface): Painter {
  const { tile, side, seed } = surface;
  const { scale } = tile.placement;
  const points = tracePoints(marks, side);
  const legs = legsOf(points);
  const [paper, pigments] = [new Paper(RICE_PAPER, surface), new Pigments(tile, background)];
  const stencil = new Stencil(tile, points, legs);
  const [fibres, history] = [tile.field(), tile.field(2)];
  const [hairsShown, tuftsShown] = [HAIR, TUFT].map((width) => tile.sharpness(1.6 * width * side));
  // What a proof cannot show of the streaks, it shows as grey.
  const crispness = 1 / (0.3 + 0.7 * paper.blur + 0.9 * (1 - hairsShown) + 1.2 * (1 - tuftsShown));
  const bleedOf = ({ radius }: Trace): number => Math.min(BLEED * side, 0.45 * radius);
  const marginOf = (trace: Trace): number => 1.3 * bleedOf(trace);

  function lay(pieces: Int32Array): void {
    const { trace } = points[pieces[0]];
    const { first, length, radius } = trace;
    const draw = (purpose: number): number => chance(seed, first, purpose);
    // Only a stroke that is long for its width, and wide enough to have tufts, runs dry.
    const drying = clamp((length / radius - 3) / 7, 0, 1) * clamp(radius / (1.5 * TUFT * side) - 0.2, 0, 1);
    const load = 1.9 + 1.6 * draw(0);
    const drain = drying && (drying * (2.8 + 2.2 * draw(1))) / (length * scale);
    const [lean, shading] = [1.8 * draw(2) - 0.9, 0.7 * draw(3) - 0.35];
    const [tufts, hairs] = [TUFT, HAIR].map((width) => (0.8 * radius) / (width * side));
    tile.kernels.layInk(
      stencil.pointer,
      stencil.cut(pieces, marginOf(trace)),
      pigments.paint.byteOffset,
      pigments.grind(trace.colour),
      fibres.byteOffset,
      paper.tooth.byteOffset,
      history.byteOffset,
      first,
      Math.floor(1e9 * draw(4)),
      side * scale,
      drying,
      load,
      drain,
      lean,
      shading,
      tufts,
      hairs,
      tuftsShown,
      hairsShown,
      crispness,
      bleedOf(trace) * scale,
    );
  }

  return tracePainter(points, marginOf, (pieces) => {
    paper.lay();
    history.fill(0);
    if (pieces.length > 0) tile.texture(fibres, scaled(FIBRES, side), seed + 2);
    for (const ofLeg of groupsOf(pieces, (piece) => legs[piece])) lay(ofLeg);
    pigments.dry(paper, GRANULATION);
  });
}

export const ink: Medium = {
  ground: '#f3eee1',
  beyondSvg: 'bristles, dry streaks and the bleed into the paper',
  painter,
};
