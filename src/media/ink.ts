// Brush and ink. Each bristle has a load of its own and the outer ones dry first, until only the paper's peaks take any.
// Where the brush is still wet, a little bleeds into the paper.
import type { Drawing } from '../drawing/drawing.js';
import { Bristles } from './bristles.js';
import { chance } from './chance.js';
import type { Medium, Painter, Surface } from './medium.js';
import { Paper, RICE_PAPER, scaled } from './paper.js';
import { Pigments, absorptionOf } from './pigment.js';
import { Stencil, coverOf, unit } from './stencil.js';
import { type Octave, STRIDE } from './tile.js';
import { type Trace, type TracePoint, groupsOf, startOf, tracePainter, tracePoints } from './traces.js';

// Lengths are shares of the drawing's side.
/** The widths of a single hair and of a tuft, and how many clumps lie across half a brush. */
const HAIR = 1 / 1500;
const TUFT = 1 / 330;
const CLUMPS = 2.6;
const BLEED = 1 / 130;
const FIBRES: Octave[] = [
  { size: 1 / 14, strength: 0.6 },
  { size: 1 / 70, strength: 0.5 },
  { size: 1 / 210, strength: 0.4 },
];
const THICKNESS = 1.1;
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
  const pixel = 1 / tile.placement.scale;
  const points = tracePoints(marks, side);
  const legs = legsOf(points);
  const [paper, pigments, stencil] = [
    new Paper(RICE_PAPER, surface),
    new Pigments(tile, background),
    new Stencil(tile, points),
  ];
  const bristles = new Bristles(seed);
  const [fibres, laid, layers] = [tile.field(), tile.field(), tile.field()];
  const [hairs, tufts] = [tile.sharpness(1.6 * HAIR * side), tile.sharpness(1.6 * TUFT * side)];
  const softness = 0.3 + 0.7 * paper.blur + 0.9 * (1 - hairs) + 1.2 * (1 - tufts);
  const bleedOf = ({ radius }: Trace): number => Math.min(BLEED * side, 0.45 * radius);
  const marginOf = (trace: Trace): number => 2 * bleedOf(trace);

  /** A pixel's distance to the left of a piece's line. */
  function asideOf(at: number, piece: number): number {
    const [from, to] = [startOf(points, piece), points[piece]];
    const row = (at / STRIDE) | 0;
    const [x, y] = [at - row * STRIDE - tile.columnOf(to.x), row - tile.rowOf(to.y)];
    return to.along > from.along
      ? ((x * (to.y - from.y) - y * (to.x - from.x)) * pixel) / (to.along - from.along)
      : x * pixel;
  }

  function lay(all: Int32Array): void {
    const { trace } = points[all[0]];
    const { depths } = stencil;
    const { tooth } = paper;
    const pieces = all.length > 1 && all[0] === trace.first ? all.subarray(1) : all;
    const pigment = absorptionOf(trace.colour);
    const [bleed, margin] = [bleedOf(trace), marginOf(trace)];
    const draw = (purpose: number): number => chance(seed, trace.first, purpose);
    // Only a stroke that is long for its width, and wide enough to have tufts, runs dry.
    const drying = unit((trace.length / trace.radius - 3) / 7) * unit(trace.radius / (1.5 * TUFT * side) - 0.2);
    const [load, drain, lean, shading] = [
      1.9 + 1.6 * draw(0),
      drying * (2.8 + 2.2 * draw(1)),
      2 * draw(2) - 1,
      draw(3) - 0.5,
    ];
    const [offset, start] = [4000 + 128 * draw(4), 128 * draw(5)];
    const width = 0.8 * trace.radius;

    stencil.cut(pieces, margin, (from, to) => {
      for (let at = from; at < to; at++) {
        const plainDepth = depths[at] * pixel;
        if (plainDepth < -margin - pixel) continue;
        const { piece, share, radius, along, opacity } = stencil.locate(at);
        const aside = asideOf(at, piece);
        const isEnd = (share === 0 && piece <= trace.first + 1) || (share === 1 && piece === trace.last);
        const isCap = share === 0 ? legs[piece - 1] !== legs[piece] : share === 1 && legs[piece + 1] !== legs[piece];
        const across = (isEnd || isCap ? aside : aside < 0 ? plainDepth - radius : radius - plainDepth) / radius;
        const held = across < -1.2 ? -1.2 : across > 1.2 ? 1.2 : across;
        const clump = bristles.at(offset + CLUMPS * held, start + along / (0.22 * side));
        const tuft = tufts * bristles.at(offset + 31 + (held * width) / (TUFT * side), start + along / (0.1 * side));
        const hair = hairs * bristles.at(offset + 67 + (held * width) / (HAIR * side), start + along / (0.045 * side));

        const spent = trace.length > 0 ? along / trace.length : 0;
        const wet = load - drain * spent - drying * (held * held * 1.1 + lean * held * 0.9);
        const contact = unit(
          0.5 + (wet + drying * (0.7 * clump + 0.7 * tuft + 0.6 * hair + 0.38 * tooth[at])) / softness,
        );
        const fraying = isEnd
          ? drying * radius * (0.13 * clump + 0.06 * tuft - 0.3) * Math.sqrt(unit(1 - held * held))
          : 0;
        const depth = plainDepth + fraying + bleed * (0.07 * fibres[at] + 0.045 * tooth[at]);
        const cover = coverOf(depth / pixel, radius / pixel);
        const tone =
          0.62 + 0.2 * unit(wet / 2) * 2 + drying * (shading * held * 0.7 + 0.09 * clump + 0.06 * tuft + 0.04 * hair);
        const seep = bleed * unit(wet * 0.45 - 0.3) * unit(0.45 + 0.45 * fibres[at] + 0.16 * tooth[at]);
        const halo = seep > 0 ? 0.17 * unit((seep + depth) / (0.6 * seep + pixel)) * unit(seep / pixel) : 0;
        const thickness = THICKNESS * opacity * (cover * contact * (tone > 0.1 ? tone : 0.1) + (1 - cover) * halo);

        // Where legs of one stroke overlap, the thicker counts.
        const before = layers[at] === trace.first + 1 ? laid[at] : 0;
        if (thickness <= before) continue;
        pigments.add(at, pigment, thickness - before);
        laid[at] = thickness;
        layers[at] = trace.first + 1;
      }
    });
  }

  return tracePainter(points, marginOf, (pieces) => {
    paper.lay();
    pigments.clear();
    layers.fill(0);
    if (pieces.length > 0) tile.texture(fibres, scaled(FIBRES, side), seed + 2);
    for (const ofLeg of groupsOf(pieces, (piece) => legs[piece])) lay(ofLeg);
    pigments.dry(paper.tooth, GRANULATION, paper.light);
  });
}

export const ink: Medium = {
  ground: '#f3eee1',
  beyondSvg: 'bristles, dry streaks and the bleed into the paper',
  painter,
};
