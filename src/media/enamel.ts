// Gloss enamel on raw canvas. Each trace is a raised bead that lies on those before it.
import { channelsOf } from '../drawing/colour.js';
import type { Drawing } from '../drawing/drawing.js';
import type { Medium, Painter, Surface } from './medium.js';
import { scaled } from './paper.js';
import { Stencil } from './stencil.js';
import type { Octave } from './tile.js';
import { type Trace, groupsOf, tracePainter, tracePoints } from './traces.js';
import { weave } from './weave.js';

// Lengths are shares of the drawing's side.
/** The widest that a bead's rounded shoulder gets, and its shadow. */
const SHOULDER = 1 / 360;
const SHADOW = 1 / 800;
/** Paint creeps and shrinks as it dries, which ripples its edge and its skin. */
const RIPPLES: Octave[] = [
  { size: 1 / 50, strength: 0.8 },
  { size: 1 / 140, strength: 0.5 },
  { size: 1 / 420, strength: 0.11 },
];
const RIPPLE = { edge: 1 / 1100, skin: 1 / 5000 };
/** How far a slope may be from the one that mirrors the lamp and still glint, and how brightly. */
const LAMP = { width: 0.24, brightness: 0.5 };

function painter({ marks, background }: Drawing, surface: Surface): Painter {
  const { tile, side, seed } = surface;
  const { kernels } = tile;
  const { scale } = tile.placement;
  const points = tracePoints(marks, side);
  const [stencil, canvas] = [new Stencil(tile, points), weave(surface)];
  const [coat, ripples] = [tile.field(6).byteOffset, tile.field()];
  const [shadow, shoulder, skin] = [SHADOW, SHOULDER, RIPPLE.skin].map((length) => length * side * scale);
  // A proof's pixel holds many slopes, of which only some catch the lamp.
  const blur = 1 + 0.7 / shoulder;
  const edgeRippleOf = ({ radius }: Trace): number => Math.min(RIPPLE.edge * side, radius / 5);
  const marginOf = (trace: Trace): number => Math.min(SHADOW * side, 1.3 * trace.radius) + 3 * edgeRippleOf(trace);

  return tracePainter(points, marginOf, (pieces) => {
    const threads = canvas().byteOffset;
    kernels.primeEnamel(coat, threads, ...channelsOf(background));
    if (pieces.length > 0) tile.texture(ripples, scaled(RIPPLES, side), seed + 2);
    for (const ofTrace of groupsOf(pieces, (piece) => points[piece].trace)) {
      const { trace } = points[ofTrace[0]];
      const [groups, edgeRipple] = [stencil.cut(ofTrace, marginOf(trace)), edgeRippleOf(trace) * scale];
      kernels.layEnamel(
        stencil.pointer,
        groups,
        coat,
        ripples.byteOffset,
        threads,
        trace.colour,
        edgeRipple,
        shadow,
        shoulder,
      );
    }
    kernels.lightEnamel(
      tile.pixels.byteOffset,
      coat,
      ripples.byteOffset,
      skin,
      LAMP.width * blur,
      LAMP.brightness / blur,
    );
  });
}

export const enamel: Medium = {
  ground: '#dccfb4',
  keepsToPalette: true,
  beyondSvg: 'gloss, relief and the weave of the canvas',
  painter,
};
