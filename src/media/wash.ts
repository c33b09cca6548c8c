// Watercolour. A wash dries with a darker rim, clouds as the water moves in it, melts where the paper was still wet, and
// blooms where water ran back into it.
import type { Drawing } from '../drawing/drawing.js';
import { chance } from './chance.js';
import type { Medium, Painter, Surface } from './medium.js';
import { COLD_PRESSED, Paper, scaled } from './paper.js';
import { Pigments, absorptionOf } from './pigment.js';
import { Stencil, unit } from './stencil.js';
import type { Octave } from './tile.js';
import { type Trace, groupsOf, tracePainter, tracePoints } from './traces.js';

// Lengths are shares of the drawing's side.
const CLOUDS: Octave[] = [
  { size: 1 / 5, strength: 0.8 },
  { size: 1 / 13, strength: 0.5 },
  { size: 1 / 35, strength: 0.2 },
];
const CRINKLES: Octave[] = [
  { size: 1 / 45, strength: 0.75 },
  { size: 1 / 110, strength: 0.45 },
  { size: 1 / 270, strength: 0.25 },
];
/** How far an edge strays, the width of a rim, and the furthest that paint creeps into wet paper. */
const STRAY = 1 / 900;
const RIM = 1 / 750;
const CREEP = 1 / 30;
/** A wash's thickness, and what its rim and the slope toward its rim add. */
const THICKNESS = { body: 0.55, rim: 0.75, slope: 0.45 };
const GRANULATION = 0.15;

/** Each wash sees the tile's two clouds in a mixture of its own, so that no two are alike. */
function mixtureOf(seed: number, trace: Trace, purpose: number): [number, number] {
  const [a, b] = [0, 1].map((i) => chance(seed, trace.first, 2 * purpose + i) - 0.5);
  const length = Math.sqrt(a * a + b * b) || 1;
  return [a / length, b / length];
}

function painter({ marks, background }: Drawing, surface: Surface): Painter {
  const { tile, side, seed } = surface;
  const pixel = 1 / tile.placement.scale;
  const points = tracePoints(marks, side);
  const [paper, pigments, stencil] = [
    new Paper(COLD_PRESSED, surface),
    new Pigments(tile, background),
    new Stencil(tile, points),
  ];
  const [cloudA, cloudB, crinkles] = [tile.field(), tile.field(), tile.field()];
  const creepOf = ({ radius }: Trace): number => Math.min(CREEP * side, 1.2 * radius);
  const strayOf = ({ radius }: Trace): number => Math.min(STRAY * side, radius / 6);
  const marginOf = (trace: Trace): number => creepOf(trace) + 5 * strayOf(trace);

  function lay(pieces: Int32Array): void {
    const { trace } = points[pieces[0]];
    const { depths } = stencil;
    const { tooth } = paper;
    const pigment = absorptionOf(trace.colour);
    const [creep, stray, margin] = [creepOf(trace), strayOf(trace), marginOf(trace)];
    const [toneA, toneB] = mixtureOf(seed, trace, 0);
    const [wetA, wetB] = mixtureOf(seed, trace, 1);
    const crinkling = chance(seed, trace.first, 4) < 0.5 ? -1 : 1;
    // A thin line or a droplet carries more pigment for its area than a broad wash does.
    const fineness = 1 / (1 + (120 * trace.radius) / side);
    const strength = THICKNESS.body * (0.7 + 0.6 * chance(seed, trace.first, 5)) * (1 + 1.2 * fineness);
    const rim = Math.max(RIM * side, pixel);
    const rimStrength = (THICKNESS.rim * RIM * side) / rim;
    const dryness = trace.length > 6 * trace.radius ? 3.2 * chance(seed, trace.first, 6) : 0;
    const bloomEdge = 8 / (1 + 1200 * (pixel / side));

    stencil.cut(pieces, margin, (from, to) => {
      for (let at = from; at < to; at++) {
        if (depths[at] * pixel < -margin - pixel) continue;
        const crinkle = crinkling * crinkles[at];
        const damp = wetA * cloudA[at] + wetB * cloudB[at];
        const wet = unit((damp - 0.45) * 0.9);
        const softness = wet * wet * creep;
        const depth = depths[at] * pixel + stray * (crinkle + 0.3 * tooth[at]) + 0.1 * softness * crinkle;
        const ramp = unit(0.5 + depth / (pixel + 2 * softness));
        if (ramp === 0) continue;

        const { radius, along, opacity } = stencil.locate(at);
        const cover = Math.min(ramp * ramp * (3 - 2 * ramp), (2 * radius) / pixel);
        const inside = depth > 0 ? depth : 0;
        const nearRim = 1 / (1 + inside / rim);
        const nearEdge = 1 - unit(inside / (0.8 * radius));
        const edging = (1 - wet) * (rimStrength * nearRim * nearRim * 2 + THICKNESS.slope * nearEdge * nearEdge);
        const tone = 1 + 0.24 * (toneA * cloudA[at] + toneB * cloudB[at]);
        // Where the paper dried first, water ran back and pushed the pigment to a crinkled line.
        const run = -damp - 0.85 + 0.13 * crinkle;
        const bloom = run > 0 ? 0.42 + 0.95 / (1 + 9 * run) : 1;
        const blooming = 1 + (bloom - 1) * unit(run * bloomEdge * 6);
        const spent = trace.length > 0 ? along / trace.length : 0;
        const touch = unit(
          0.5 +
            (3.2 -
              dryness * (spent * spent + 0.5 * nearEdge * nearEdge) * (1 - wet) * 1.3 +
              tooth[at] +
              0.5 * crinkle) /
              (0.25 + 2 * paper.blur),
        );
        const thickness = strength * opacity * (tone * tone * blooming * (1.15 - 0.4 * spent) + edging);
        pigments.add(at, pigment, thickness * cover * touch);
      }
    });
  }

  return tracePainter(points, marginOf, (pieces) => {
    paper.lay();
    pigments.clear();
    if (pieces.length > 0) {
      tile.texture(cloudA, scaled(CLOUDS, side), seed + 2);
      tile.texture(cloudB, scaled(CLOUDS, 0.87 * side), seed + 3);
      tile.texture(crinkles, scaled(CRINKLES, side), seed + 4);
    }
    for (const ofTrace of groupsOf(pieces, (piece) => points[piece].trace)) lay(ofTrace);
    pigments.dry(paper.tooth, GRANULATION, paper.light);
  });
}

export const wash: Medium = { ground: '#faf7f0', beyondSvg: 'rims, blooms, grain and the mixing of pigments', painter };
