// Watercolour. A wash dries with a darker rim, clouds as the water moves in it, melts where the paper was still wet, and
// blooms where water ran back into it.
import type { Drawing } from '../drawing/drawing.js';
import { chance } from './chance.js';
import type { Medium, Painter, Surface } from './medium.js';
import { COLD_PRESSED, Paper, scaled } from './paper.js';
import { Pigments, absorptionOf } from './pigment.js';
import { Stencil, lesser, unit } from './stencil.js';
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
const THICKNESS = { body: 0.55, rim: 1.5, slope: 0.45 };
/** How much a wash's thickness follows its cloud, and the heights of its other cloud at which it melts and, below 0, blooms. */
const CLOUDING = 0.24;
const WET_FROM = 0.45;
const BLOOM_FROM = 0.85;
const GRANULATION = 0.15;

/** Each wash sees the tile's two clouds in a mixture of its own, so that no two are alike. */
function mixtureOf(seed: number, trace: Trace, purpose: number): [number, number] {
  const [a, b] = [0, 1].map((i) => chance(seed, trace.first, 2 * purpose + i) - 0.5);
  const length = Math.sqrt(a * a + b * b) || 1;
  return [a / length, b / length];
}

function painter({ marks, background }: Drawing, surface: Surface): Painter {
  const { tile, side, seed } = surface;
  const { scale } = tile.placement;
  const points = tracePoints(marks, side);
  const [paper, pigments, stencil] = [
    new Paper(COLD_PRESSED, surface),
    new Pigments(tile, background),
    new Stencil(tile, points),
  ];
  const [cloudA, cloudB, crinkles] = [tile.field(), tile.field(), tile.field()];
  // A rim narrower than a pixel is spread over one.
  const rim = Math.max(RIM * side * scale, 1);
  const rimThickness = (THICKNESS.rim * RIM * side * scale) / rim;
  const [bloomCrispness, skipCrispness] = [48 / (1 + 1200 / (side * scale)), 1 / (0.25 + 2 * paper.blur)];
  const creepOf = ({ radius }: Trace): number => Math.min(CREEP * side, 0.8 * radius);
  const strayOf = ({ radius }: Trace): number => Math.min(STRAY * side, radius / 6);
  const marginOf = (trace: Trace): number => 1.15 * creepOf(trace) + 3 * strayOf(trace);

  function lay(pieces: Int32Array): void {
    const { trace } = points[pieces[0]];
    const count = stencil.cut(pieces, marginOf(trace));
    const { pixels, depths, radii, alongs, opacities } = stencil;
    const { tooth } = paper;
    const pigment = absorptionOf(trace.colour);
    const [creep, stray] = [creepOf(trace) * scale, strayOf(trace) * scale];
    const [toneA, toneB] = mixtureOf(seed, trace, 0);
    const [wetA, wetB] = mixtureOf(seed, trace, 1);
    const crinkling = chance(seed, trace.first, 4) < 0.5 ? -1 : 1;
    // A thin line or a droplet carries more pigment for its area than a broad wash does.
    const fineness = 1 / (1 + (120 * trace.radius) / side);
    const strength = THICKNESS.body * (0.7 + 0.6 * chance(seed, trace.first, 5)) * (1 + 1.2 * fineness);
    const dryness = trace.length > 6 * trace.radius ? 4.2 * chance(seed, trace.first, 6) : 0;
    const perLength = trace.length > 0 ? 1 / (trace.length * scale) : 0;

    for (let i = 0; i < count; i++) {
      const at = pixels[i];
      const crinkle = crinkling * crinkles[at];
      const damp = wetA * cloudA[at] + wetB * cloudB[at];
      const wet = unit((damp - WET_FROM) * 0.9);
      const softness = wet * wet * creep;
      const depth = depths[i] + stray * (crinkle + 0.3 * tooth[at]) + 0.1 * softness * crinkle;
      if (depth <= -softness - 0.5) continue;
      const ramp = unit(0.5 + depth / (1 + 2 * softness));
      const cover = lesser(ramp * ramp * (3 - 2 * ramp), 2 * radii[i]);

      const inside = depth > 0 ? depth : 0;
      const nearRim = rim / (rim + inside);
      const nearEdge = unit(1 - inside / (0.8 * radii[i]));
      const edging = (1 - wet) * (rimThickness * nearRim * nearRim + THICKNESS.slope * nearEdge * nearEdge);
      const tone = 1 + CLOUDING * (toneA * cloudA[at] + toneB * cloudB[at]);
      // Where the paper dried first, water ran back and pushed the pigment to a crinkled line.
      const run = -damp - BLOOM_FROM + 0.13 * crinkle;
      const bloom = run > 0 ? 1 + (0.95 / (1 + 9 * run) - 0.58) * unit(run * bloomCrispness) : 1;
      // Toward its end a stroke skips the paper's hollows.
      const spent = alongs[i] * perLength;
      const supply = 3.2 - dryness * (spent * spent + 0.5 * nearEdge * nearEdge) * (1 - wet);
      const touch = unit(0.5 + (supply + tooth[at] + 0.5 * crinkle) * skipCrispness);
      pigments.add(
        at,
        pigment,
        strength * opacities[i] * (tone * tone * bloom * (1.15 - 0.4 * spent) + edging) * cover * touch,
      );
    }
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
