// Brush and ink. Each bristle has a load of its own and the outer ones dry first, until only the paper's peaks take any.
// Where the brush is still wet, a little bleeds into the paper.
import type { Drawing } from '../drawing/drawing.js';
import { Bristles } from './bristles.js';
import { chance } from './chance.js';
import type { Medium, Painter, Surface } from './medium.js';
import { Paper, RICE_PAPER, scaled } from './paper.js';
import { Pigments, absorptionOf } from './pigment.js';
import { Stencil, coverOf, unit } from './stencil.js';
import { type Octave, TILE_AREA } from './tile.js';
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
/** How much each scale of the brush, and the paper's tooth, counts in whether ink lands; and how far along a stroke each stays alike. */
const CONTACT = { clump: 0.7, tuft: 0.7, hair: 0.6, tooth: 0.38 };
const LENGTHS = { clump: 0.22, tuft: 0.1, hair: 0.045 };
/** The thickness of ink that has bled, for that of the stroke. */
const HALO = 0.17;

/** How the brush was loaded for one stroke. */
interface Loading {
  /** From 0 to 1. Only a stroke that is long for its width, and wide enough to have tufts, runs dry. */
  drying: number;
  /** Its wetness at the start, and how much of that is gone by the end. Below 0, most bristles leave nothing. */
  load: number;
  drain: number;
  /** How much wetter one side is, and how much darker. */
  lean: number;
  shading: number;
  /** Where its bristles are read. */
  offset: number;
  start: number;
}

function loadingOf({ first, length, radius }: Trace, { seed, side }: Surface): Loading {
  const draw = (purpose: number): number => chance(seed, first, purpose);
  const drying = unit((length / radius - 3) / 7) * unit(radius / (1.5 * TUFT * side) - 0.2);
  const [load, drain] = [1.9 + 1.6 * draw(0), drying * (2.8 + 2.2 * draw(1))];
  return {
    drying,
    load,
    drain,
    lean: 1.8 * draw(2) - 0.9,
    shading: 0.7 * draw(3) - 0.35,
    offset: 4000 + 128 * draw(4),
    start: 128 * draw(5),
  };
}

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
  const [paper, pigments, stencil] = [
    new Paper(RICE_PAPER, surface),
    new Pigments(tile, background),
    new Stencil(tile, points),
  ];
  const bristles = new Bristles(seed);
  const [fibres, laid, lastTraces] = [tile.field(), tile.field(), tile.integers(TILE_AREA)];
  const [hairs, tufts] = [tile.sharpness(1.6 * HAIR * side), tile.sharpness(1.6 * TUFT * side)];
  // What a proof cannot show of the streaks, it shows as grey.
  const crispness = 1 / (0.3 + 0.7 * paper.blur + 0.9 * (1 - hairs) + 1.2 * (1 - tufts));
  const bleedOf = ({ radius }: Trace): number => Math.min(BLEED * side, 0.45 * radius);
  const marginOf = (trace: Trace): number => 1.3 * bleedOf(trace);

  function lay(all: Int32Array): void {
    const { trace } = points[all[0]];
    // A first dot has no heading, and the segment after it covers it.
    const count = stencil.cut(all.length > 1 && all[0] === trace.first ? all.subarray(1) : all, marginOf(trace));
    const { pixels, depths, pieces, shares, radii, alongs, opacities, offsetsX, offsetsY } = stencil;
    const { tooth } = paper;
    const { drying, load, drain, lean, shading, offset, start } = loadingOf(trace, surface);
    const pigment = absorptionOf(trace.colour);
    const bleed = bleedOf(trace) * scale;
    const [width, perSide] = [(0.8 * trace.radius) / side, 1 / (side * scale)];
    const drainage = trace.length > 0 ? drain / (trace.length * scale) : 0;

    for (let i = 0; i < count; i++) {
      const at = pixels[i];
      const piece = pieces[i];
      const radius = radii[i];
      const aside = offsetsX[i] * points[piece].headingY - offsetsY[i] * points[piece].headingX;
      const isCap =
        shares[i] === 0
          ? legs[piece - 1] !== legs[piece] || piece === trace.first + 1
          : shares[i] === 1 && legs[piece + 1] !== legs[piece];
      // Bristles run straight out through a cap, and elsewhere follow the edge.
      const across =
        2.4 * unit(0.5 + (isCap ? aside : aside < 0 ? depths[i] - radius : radius - depths[i]) / (2.4 * radius)) - 1.2;
      const wet = load - drainage * alongs[i] - drying * across * (1.1 * across + lean);
      let depth = depths[i] + bleed * (0.07 * fibres[at] + 0.045 * tooth[at]);
      let inked = 0.62 + 0.4 * unit(wet / 2);
      if (drying > 0 && depth > -0.5) {
        const along = alongs[i] * perSide;
        const clump = bristles.at(offset + CLUMPS * across, start + along * (1 / LENGTHS.clump));
        const tuft = tufts * bristles.at(offset + 31 + across * width * (1 / TUFT), start + along * (1 / LENGTHS.tuft));
        const hair =
          hairs && hairs * bristles.at(offset + 67 + across * width * (1 / HAIR), start + along * (1 / LENGTHS.hair));
        const streaks = CONTACT.clump * clump + CONTACT.tuft * tuft + CONTACT.hair * hair + CONTACT.tooth * tooth[at];
        inked += drying * (shading * across + 0.09 * clump + 0.06 * tuft + 0.04 * hair);
        inked *= unit(0.5 + (wet + drying * streaks) * crispness);
        const isEnd = isCap && (shares[i] === 0 ? piece <= trace.first + 1 : piece === trace.last);
        if (isEnd) depth += drying * radius * (0.13 * clump + 0.06 * tuft - 0.3) * Math.sqrt(unit(1 - across * across));
      }
      const cover = coverOf(depth, radius);
      let thickness = cover * inked;
      if (cover < 1) {
        const seep = bleed * unit(wet * 0.45 - 0.3) * unit(0.45 + 0.45 * fibres[at] + 0.16 * tooth[at]);
        thickness += (1 - cover) * HALO * unit((seep + depth) / (0.6 * seep + 1)) * unit(seep);
      }
      thickness *= THICKNESS * opacities[i];

      // Where legs of one stroke overlap, the thicker counts.
      const before = lastTraces[at] === trace.first ? laid[at] : 0;
      if (thickness <= before) continue;
      pigments.add(at, pigment, thickness - before);
      laid[at] = thickness;
      lastTraces[at] = trace.first;
    }
  }

  return tracePainter(points, marginOf, (pieces) => {
    paper.lay();
    pigments.clear();
    lastTraces.fill(-1);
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
