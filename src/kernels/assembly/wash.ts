// One wash of watercolour: see media/wash.ts. `water` is three fields of noise: two clouds, and fine crinkles.
import {
  all,
  greater,
  lesser,
  linear,
  minus,
  over,
  plus,
  rest,
  scaled,
  smoothed,
  squared,
  times,
  unit,
  weighed,
} from './lanes';
import { addPigment } from './pigment';
import { ALONGS, DEPTHS, FIELD, OPACITIES, RADII, groupOf } from './tile';

/** How much a wash's thickness follows its cloud, and what the slope toward its rim adds. */
const CLOUDING: f32 = 0.24;
const SLOPE: f32 = 0.45;
/** The dampness above which its edge melts, and below minus which it blooms. */
const WET_FROM: f32 = 0.45;
const BLOOM_FROM: f32 = 0.85;
/** How far above the paper's hollows a full brush reaches, in standard deviations of the tooth. */
const SUPPLY: f32 = 3.2;

/** Where the paper dried first, water ran back: it is pale there, with the pigment pushed to a crinkled line. */
function bloomOf(damp: v128, crinkle: v128, crispness: f32): v128 {
  const run = greater(minus(weighed(-1, damp, 0.13, crinkle), all(BLOOM_FROM)), all(0));
  const change = minus(over(all(0.95), linear(1, 9, run)), all(0.58));
  return plus(all(1), times(change, unit(scaled(run, crispness))));
}

/** Lengths are in pixels. The wash sees the clouds mixed by `toneA` and `toneB` for its thickness, and `dampA` and `dampB` for its dampness. */
export function layWash(
  stencil: usize,
  groups: i32,
  paint: usize,
  pigment: usize,
  water: usize,
  tooth: usize,
  toneA: f32,
  toneB: f32,
  dampA: f32,
  dampB: f32,
  crinkling: f32,
  strength: f32,
  dryness: f32,
  length: f32,
  stray: f32,
  creep: f32,
  rim: f32,
  rimThickness: f32,
  bloomCrispness: f32,
  skipCrispness: f32,
): void {
  for (let i = 0; i < groups; i++) {
    const at = groupOf(stencil, i);
    const cloudA = v128.load(water + at);
    const cloudB = v128.load(water + at, FIELD);
    const crinkle = scaled(v128.load(water + at, 2 * FIELD), crinkling);
    const grain = v128.load(tooth + at);
    const damp = weighed(dampA, cloudA, dampB, cloudB);
    const wet = unit(linear(-0.9 * WET_FROM, 0.9, damp));
    const softness = scaled(squared(wet), creep);
    const strayed = plus(weighed(stray, crinkle, 0.3 * stray, grain), scaled(times(softness, crinkle), 0.1));
    const depth = plus(v128.load(stencil + at, DEPTHS), strayed);
    const ramp = unit(plus(all(0.5), over(depth, linear(1, 2, softness))));
    if (!v128.any_true(ramp)) continue;

    const radius = v128.load(stencil + at, RADII);
    const cover = lesser(smoothed(ramp), scaled(radius, 2));
    const inside = greater(depth, all(0));
    const nearRim = squared(over(all(rim), plus(all(rim), inside)));
    const nearEdge = squared(unit(rest(over(inside, scaled(radius, 0.8)))));
    const edging = times(rest(wet), weighed(rimThickness, nearRim, SLOPE, nearEdge));
    const spent = scaled(v128.load(stencil + at, ALONGS), 1 / length);
    const tone = squared(linear(1, CLOUDING, weighed(toneA, cloudA, toneB, cloudB)));
    const body = times(times(tone, inline.always(bloomOf(damp, crinkle, bloomCrispness))), linear(1.15, -0.4, spent));
    // Toward its end a stroke skips the paper's hollows.
    const supply = linear(SUPPLY, -dryness, times(weighed(1, squared(spent), 0.5, nearEdge), rest(wet)));
    const touch = unit(linear(0.5, skipCrispness, plus(supply, weighed(1, grain, 0.5, crinkle))));
    const laid = times(scaled(v128.load(stencil + at, OPACITIES), strength), times(cover, touch));
    inline.always(addPigment(paint + at, pigment, times(laid, plus(body, edging))));
  }
}
