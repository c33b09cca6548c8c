// Gloss enamel: see media/enamel.ts. Light comes from the top left, and only lightens or darkens the paint, so it adds no hue.
// Layout: `coat` is six fields: red, green and blue, the height, the share that is paint, and the top colour as an integer.
import {
  all,
  blend,
  blendInto,
  greater,
  lesser,
  linear,
  minus,
  over,
  plus,
  rest,
  scaled,
  squared,
  storePixels,
  times,
  unit,
  weighed,
} from './lanes';
import { DEPTHS, FIELD, LEES, OPACITIES, RADII, ROW, coverOf, groupOf } from './tile';

const HEIGHTS: usize = 3 * FIELD;
const GLOSS: usize = 4 * FIELD;
const TOP_COLOURS: usize = 5 * FIELD;
/** A shoulder's height for its width, and how much of what lies below still shows in the shape of the paint above. */
const STEEPNESS: f32 = 0.5;
const DRAPE: f32 = 0.55;
const SHADOW_DEPTH: f32 = 0.3;
/** On bare canvas, paint creeps along the hollows between the threads. */
const WICKING: f32 = -2.5;
/** The slope, across and down, at which paint mirrors the lamp. */
const LAMP_ACROSS: f32 = 0.3;
const LAMP_DOWN: f32 = 0.36;

/** Starts a tile with bare canvas, which `weave` lightens or darkens. */
export function primeEnamel(coat: usize, weave: usize, red: f32, green: f32, blue: f32): void {
  for (let at: usize = 0; at < FIELD; at += 16) {
    const shade = v128.load(weave + at);
    v128.store(coat + at, linear(red, red, shade));
    v128.store(coat + at, linear(green, green, shade), FIELD);
    v128.store(coat + at, linear(blue, blue, shade), 2 * FIELD);
  }
  memory.fill(coat + HEIGHTS, 0, 3 * FIELD);
}

/** How much a bead darkens a pixel beside it, which is most on the side away from the lamp. */
function shadowOf(depth: v128, radius: v128, lee: v128, widest: f32): v128 {
  const width = times(lesser(all(widest), scaled(radius, 1.3)), linear(0.25, 0.75, lee));
  const spread = over(all(1), plus(width, all(0.5)));
  const near = unit(plus(all(1), times(depth, spread)));
  return times(times(squared(near), linear(0.3 * SHADOW_DEPTH, 0.7 * SHADOW_DEPTH, lee)), times(width, spread));
}

function coverChannel(at: usize, kept: v128, level: u32, hiding: v128): void {
  v128.store(at, plus(times(v128.load(at), kept), scaled(hiding, <f32>(level & 255))));
}

/** Lays one bead of `colour`, which is 0xRRGGBBAA. Lengths are in pixels, and are the most that a wide bead has. */
export function layEnamel(
  stencil: usize,
  groups: i32,
  coat: usize,
  ripples: usize,
  weave: usize,
  colour: u32,
  edgeRipple: f32,
  shadowWidth: f32,
  shoulderWidth: f32,
): void {
  for (let i = 0; i < groups; i++) {
    const at = groupOf(stencil, i);
    const radius = v128.load(stencil + at, RADII);
    const opacity = v128.load(stencil + at, OPACITIES);
    const plainDepth = v128.load(stencil + at, DEPTHS);
    const wicked = scaled(times(rest(v128.load(coat + at, GLOSS)), v128.load(weave + at)), WICKING);
    const ripple = lesser(plus(v128.load(ripples + at), wicked), all(3));
    const depth = plus(plainDepth, times(lesser(all(edgeRipple), scaled(radius, 0.2)), ripple));
    const cover = coverOf(depth, radius);
    const hiding = times(cover, opacity);
    // Wet paint of one colour runs together.
    const merges = i32x4.eq(v128.load(coat + at, TOP_COLOURS), i32x4.splat(colour));
    const lee = unit(
      linear(0.45, 0.44, over(v128.load(stencil + at, LEES), greater(minus(radius, plainDepth), all(0.01)))),
    );
    const shadow = v128.andnot(times(inline.always(shadowOf(depth, radius, lee, shadowWidth)), opacity), merges);
    const kept = times(rest(hiding), rest(shadow));
    coverChannel(coat + at, kept, colour >> 24, hiding);
    coverChannel(coat + at + FIELD, kept, colour >> 16, hiding);
    coverChannel(coat + at + 2 * FIELD, kept, colour >> 8, hiding);

    const shoulder = lesser(scaled(radius, 0.7), all(shoulderWidth));
    const rise = unit(over(plus(depth, all(0.5)), plus(shoulder, all(0.5))));
    const bead = times(times(scaled(shoulder, STEEPNESS), opacity), times(rise, linear(2, -1, rise)));
    const below = v128.load(coat + at, HEIGHTS);
    const stacked = plus(times(below, linear(1, DRAPE - 1, rise)), bead);
    v128.store(coat + at, v128.bitselect(greater(below, bead), stacked, merges), HEIGHTS);
    blendInto(coat + at + GLOSS, all(1), cover);
    const top = v128.bitselect(i32x4.splat(colour), v128.load(coat + at, TOP_COLOURS), f32x4.gt(cover, all(0.5)));
    v128.store(coat + at, top, TOP_COLOURS);
  }
}

function slopeOf(heights: usize, ripples: usize, step: usize, skin: f32): v128 {
  const rise = minus(v128.load(heights + step), v128.load(heights - step));
  return weighed(0.5, rise, 0.5 * skin, minus(v128.load(ripples + step), v128.load(ripples - step)));
}

/** Writes the pixels. The skin is `skin` pixels high for a ripple of 1, and slopes within `lampWidth` of the lamp's mirror it. */
export function lightEnamel(
  pixels: usize,
  coat: usize,
  ripples: usize,
  skin: f32,
  lampWidth: f32,
  brightness: f32,
): void {
  for (let at = ROW; at < FIELD - ROW; at += 16) {
    const gloss = v128.load(coat + at, GLOSS);
    let lit = all(1);
    let glint = all(0);
    if (v128.any_true(gloss)) {
      const across = inline.always(slopeOf(coat + at + HEIGHTS, ripples + at, 4, skin));
      const down = inline.always(slopeOf(coat + at + HEIGHTS, ripples + at, ROW, skin));
      const facing = over(
        plus(all(1), weighed(0.3, across, 0.38, down)),
        f32x4.sqrt(linear(1, 0.5, plus(squared(across), squared(down)))),
      );
      const miss = scaled(
        plus(squared(minus(across, all(LAMP_ACROSS))), squared(minus(down, all(LAMP_DOWN)))),
        1 / (lampWidth * lampWidth),
      );
      const sheen = over(all(0.13), linear(1, 0.35, squared(miss)));
      lit = blend(lit, linear(0.5, 0.5, lesser(facing, all(1))), gloss);
      glint = times(gloss, weighed(brightness, squared(unit(linear(1.25, -1, miss))), 1, sheen));
    }
    storePixels(
      pixels + at,
      blend(times(v128.load(coat + at), lit), all(255), glint),
      blend(times(v128.load(coat + at, FIELD), lit), all(255), glint),
      blend(times(v128.load(coat + at, 2 * FIELD), lit), all(255), glint),
    );
  }
}
