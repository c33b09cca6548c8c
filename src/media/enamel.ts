// Gloss enamel on raw canvas. Each trace is a raised bead that lies on those before it. Light comes from the top left, and
// only lightens or darkens the paint, so it adds no hue.
import { channelsOf } from '../drawing/colour.js';
import type { Drawing } from '../drawing/drawing.js';
import type { Medium, Painter, Surface } from './medium.js';
import { scaled } from './paper.js';
import { Stencil, coverOf, lesser, unit } from './stencil.js';
import { type Octave, STRIDE, TILE_AREA } from './tile.js';
import { type Trace, groupsOf, tracePainter, tracePoints } from './traces.js';
import { weave } from './weave.js';

// Lengths are shares of the drawing's side.
/** The widest that a bead's rounded shoulder gets, and its height for that width. */
const SHOULDER = 1 / 360;
const STEEPNESS = 0.5;
/** How much of what lies below still shows in the shape of the paint above. */
const DRAPE = 0.55;
const SHADOW = { width: 1 / 800, depth: 0.3 };
/** Paint creeps and shrinks as it dries, which ripples its edge and its skin. */
const RIPPLES: Octave[] = [
  { size: 1 / 50, strength: 0.8 },
  { size: 1 / 140, strength: 0.5 },
  { size: 1 / 420, strength: 0.11 },
];
const RIPPLE = { edge: 1 / 1100, skin: 1 / 5000 };
/** On bare canvas it also creeps along the threads. */
const WICKING = -2.5;
/** The slope, across and down, at which paint mirrors the lamp, and how far from that it still does. */
const LAMP = { across: 0.3, down: 0.36, width: 0.24, brightness: 0.5 };

function painter({ marks, background }: Drawing, surface: Surface): Painter {
  const { tile, side, seed } = surface;
  const { scale } = tile.placement;
  const points = tracePoints(marks, side);
  const stencil = new Stencil(tile, points);
  const canvas = weave(surface);
  const [reds, greens, blues, heights, gloss, ripples] = Array.from({ length: 6 }, () => tile.field());
  const topColours = new Uint32Array(TILE_AREA);
  let shade: Float32Array;
  const [groundRed, groundGreen, groundBlue] = channelsOf(background);
  const edgeRippleOf = ({ radius }: Trace): number => Math.min(RIPPLE.edge * side, radius / 5);
  const marginOf = (trace: Trace): number =>
    Math.min(SHADOW.width * side, 1.3 * trace.radius) + 3 * edgeRippleOf(trace);

  function prime(): void {
    shade = canvas();
    for (let at = 0; at < TILE_AREA; at++) {
      reds[at] = groundRed * (1 + shade[at]);
      greens[at] = groundGreen * (1 + shade[at]);
      blues[at] = groundBlue * (1 + shade[at]);
    }
    for (const field of [heights, gloss, topColours]) field.fill(0);
  }

  function lay(pieces: Int32Array): void {
    const { trace } = points[pieces[0]];
    const count = stencil.cut(pieces, marginOf(trace));
    const { pixels, depths, radii, opacities, offsetsX, offsetsY } = stencil;
    const [red, green, blue] = channelsOf(trace.colour);
    const [edgeRipple, widestShadow, widestShoulder] = [edgeRippleOf(trace), SHADOW.width * side, SHOULDER * side].map(
      (length) => length * scale,
    );
    for (let i = 0; i < count; i++) {
      const at = pixels[i];
      const radius = radii[i];
      const depth =
        depths[i] + lesser(edgeRipple, 0.2 * radius) * lesser(3, ripples[at] + (1 - gloss[at]) * WICKING * shade[at]);
      const cover = coverOf(depth, radius);
      const hiding = cover * opacities[i];
      // Wet paint of one colour runs together.
      const merges = topColours[at] === trace.colour;
      let kept = 1 - hiding;
      if (cover < 1 && !merges) {
        const lee = unit(0.45 + (0.44 * (offsetsX[i] + offsetsY[i])) / (radius - depths[i] + 0.01));
        const width = lesser(widestShadow, 1.3 * radius) * (0.25 + 0.75 * lee);
        const near = unit(1 + depth / (width + 0.5));
        kept *= 1 - SHADOW.depth * opacities[i] * near * near * (0.3 + 0.7 * lee) * (width / (width + 0.5));
      }
      reds[at] = reds[at] * kept + red * hiding;
      greens[at] = greens[at] * kept + green * hiding;
      blues[at] = blues[at] * kept + blue * hiding;
      if (cover === 0) continue;
      const shoulder = lesser(0.7 * radius, widestShoulder);
      const rise = unit((depth + 0.5) / (shoulder + 0.5));
      const bead = STEEPNESS * shoulder * rise * (2 - rise) * opacities[i];
      const below = heights[at];
      heights[at] = merges ? (below > bead ? below : bead) : below * (1 - (1 - DRAPE) * rise) + bead;
      gloss[at] += (1 - gloss[at]) * cover;
      if (cover > 0.5) topColours[at] = trace.colour;
    }
  }

  function light(): void {
    const { pixels } = tile;
    const skin = RIPPLE.skin * side * scale;
    // A proof's pixel holds many slopes, of which only some catch the lamp.
    const lampWidth = LAMP.width * (1 + 0.7 / (SHOULDER * side * scale));
    const brightness = (LAMP.brightness * LAMP.width) / lampWidth;
    for (let at = STRIDE + 1; at < TILE_AREA - STRIDE - 1; at++) {
      let lit = 1;
      let glint = 0;
      if (gloss[at] > 0) {
        const across = (heights[at + 1] - heights[at - 1] + skin * (ripples[at + 1] - ripples[at - 1])) / 2;
        const down =
          (heights[at + STRIDE] - heights[at - STRIDE] + skin * (ripples[at + STRIDE] - ripples[at - STRIDE])) / 2;
        const facing = (1 + 0.3 * across + 0.38 * down) / Math.sqrt(1 + 0.5 * (across * across + down * down));
        const miss =
          ((across - LAMP.across) * (across - LAMP.across) + (down - LAMP.down) * (down - LAMP.down)) /
          (lampWidth * lampWidth);
        const core = unit(1.25 - miss);
        lit = 1 + 0.5 * (lesser(facing, 1) - 1) * gloss[at];
        glint = gloss[at] * (brightness * core * core + 0.13 / (1 + 0.35 * miss * miss));
      }
      pixels[4 * at] = reds[at] * lit * (1 - glint) + 255 * glint;
      pixels[4 * at + 1] = greens[at] * lit * (1 - glint) + 255 * glint;
      pixels[4 * at + 2] = blues[at] * lit * (1 - glint) + 255 * glint;
    }
  }

  return tracePainter(points, marginOf, (pieces) => {
    prime();
    if (pieces.length > 0) tile.texture(ripples, scaled(RIPPLES, side), seed + 2);
    for (const ofTrace of groupsOf(pieces, (piece) => points[piece].trace)) lay(ofTrace);
    light();
  });
}

export const enamel: Medium = {
  ground: '#dccfb4',
  keepsToPalette: true,
  beyondSvg: 'gloss, relief and the weave of the canvas',
  painter,
};
