// Watercolour. A wash dries with a darker rim, clouds as the water moves in it, melts where the paper was still wet, and
// blooms where water ran back into it.
import { channelsOf } from '../drawing/colour.js';
import type { Colour, Drawing } from '../drawing/drawing.js';
import { chance } from './chance.js';
import type { Medium, Painter, Surface } from './medium.js';
import { COLD_PRESSED, Paper, scaled } from './paper.js';
import { Pigments } from './pigment.js';
import { Stencil } from './stencil.js';
import { type Octave, TILE_AREA } from './tile.js';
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
/** A wash's thickness, and what its rim adds to that. */
const THICKNESS = { body: 0.55, rim: 1.5 };
const GRANULATION = 0.15;

/** Each wash sees the tile's two clouds in a mixture of its own, so that no two are alike. */
function mixtureOf(seed: number, trace: Trace, purpose: number): [number, number] {
  const [a, b] = [0, 1].map((i) => chance(seed, trace.first, 2 * purpose + i) - 0.5);
  const length = Math.sqrt(a * a + b * b) || 1;
  return [a / length, b / length];
}

/** A painter thins a dark pigment, or its wash would hide the paper. */
function dilutionOf(colour: Colour): number {
  return Math.min(1, 0.45 + Math.max(...channelsOf(colour)) / 180);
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
  const water = tile.field(3);
  // A rim narrower than a pixel is spread over one.
  const rim = Math.max(RIM * side * scale, 1);
  const rimThickness = (THICKNESS.rim * RIM * side * scale) / rim;
  const [bloomCrispness, skipCrispness] = [48 / (1 + 1200 / (side * scale)), 1 / (0.25 + 2 * paper.blur)];
  const creepOf = ({ radius }: Trace): number => Math.min(CREEP * side, 0.8 * radius);
  const strayOf = ({ radius }: Trace): number => Math.min(STRAY * side, radius / 6);
  const marginOf = (trace: Trace): number => 1.15 * creepOf(trace) + 3 * strayOf(trace);

  function lay(pieces: Int32Array): void {
    const { trace } = points[pieces[0]];
    const draw = (purpose: number): number => chance(seed, trace.first, purpose);
    // A thin line or a droplet carries more pigment for its area than a broad wash does.
    const fineness = 1 / (1 + (120 * trace.radius) / side);
    const crinkling = draw(4) < 0.5 ? -1 : 1;
    const strength = THICKNESS.body * (0.7 + 0.6 * draw(5)) * (1 + 1.2 * fineness) * dilutionOf(trace.colour);
    const dryness = trace.length > 6 * trace.radius ? 4.2 * draw(6) : 0;
    tile.kernels.layWash(
      stencil.pointer,
      stencil.cut(pieces, marginOf(trace)),
      pigments.paint.byteOffset,
      pigments.grind(trace.colour),
      water.byteOffset,
      paper.tooth.byteOffset,
      ...mixtureOf(seed, trace, 0),
      ...mixtureOf(seed, trace, 1),
      crinkling,
      strength,
      dryness,
      Math.max(trace.length, trace.radius) * scale,
      strayOf(trace) * scale,
      creepOf(trace) * scale,
      rim,
      rimThickness,
      bloomCrispness,
      skipCrispness,
    );
  }

  const textures = [scaled(CLOUDS, side), scaled(CLOUDS, 0.87 * side), scaled(CRINKLES, side)];
  return tracePainter(points, marginOf, (pieces) => {
    paper.lay();
    if (pieces.length > 0) {
      textures.forEach((octaves, i) =>
        tile.texture(water.subarray(i * TILE_AREA, (i + 1) * TILE_AREA), octaves, seed + 2 + i),
      );
    }
    for (const ofTrace of groupsOf(pieces, (piece) => points[piece].trace)) lay(ofTrace);
    pigments.dry(paper, GRANULATION);
  });
}

export const wash: Medium = { ground: '#faf7f0', beyondSvg: 'rims, blooms, grain and the mixing of pigments', painter };
