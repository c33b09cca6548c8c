// One leg of a stroke of ink: see media/ink.ts.
// `history` is two fields: the thickness that the last trace has laid at each pixel, and that trace's number as an integer.
import {
  all,
  blend,
  greater,
  hashed,
  highHalves,
  linear,
  lowHalves,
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
import { ALONGS, ASIDES, DEPTHS, ENDS, FIELD, OPACITIES, RADII, coverOf, groupOf } from './tile';

const THICKNESS: f32 = 1.1;
/** The thickness of ink that has bled, for that of the stroke. */
const HALO: f32 = 0.17;
/** How many clumps lie across half a brush. */
const CLUMPS: f32 = 2.6;
/** How far along a stroke a clump, a tuft and a hair stay alike, as shares of the drawing's side. */
const CLUMP_LENGTH: f32 = 0.22;
const TUFT_LENGTH: f32 = 0.1;
const HAIR_LENGTH: f32 = 0.045;
const COLUMN_FACTOR = 0x27d4eb2d;
const ROW_FACTOR = 0x165667b1;

function valueAt(keys: v128): v128 {
  const bits = inline.always(hashed(keys));
  return plus(lowHalves(bits), highHalves(bits));
}

/** Smooth noise of about unit deviation, read across a stroke and along it. */
function bristles(across: v128, along: v128, seed: i32): v128 {
  const column = f32x4.floor(across);
  const row = f32x4.floor(along);
  const columns = i32x4.mul(i32x4.trunc_sat_f32x4_s(column), i32x4.splat(COLUMN_FACTOR));
  const left = i32x4.add(
    i32x4.add(columns, i32x4.splat(seed)),
    i32x4.mul(i32x4.trunc_sat_f32x4_s(row), i32x4.splat(ROW_FACTOR)),
  );
  const right = i32x4.add(left, i32x4.splat(COLUMN_FACTOR));
  const next = i32x4.splat(ROW_FACTOR);
  const share = smoothed(minus(across, column));
  const before = blend(inline.always(valueAt(left)), inline.always(valueAt(right)), share);
  const after = blend(
    inline.always(valueAt(i32x4.add(left, next))),
    inline.always(valueAt(i32x4.add(right, next))),
    share,
  );
  return scaled(blend(before, after, minus(along, row)), 3.2 / 65536);
}

/**
 * Lengths are in pixels. The brush's wetness starts at `load`, falls by `drain` a pixel, and `lean`s to one side; below 0, most
 * bristles leave nothing. `drying`, from 0 to 1, is how much bristles matter at all. There are `tufts` and `hairs` across half of
 * the brush, of which the pixels can show the shares `tuftsShown` and `hairsShown`.
 */
export function layInk(
  stencil: usize,
  groups: i32,
  paint: usize,
  pigment: usize,
  fibres: usize,
  tooth: usize,
  history: usize,
  trace: i32,
  seed: i32,
  side: f32,
  drying: f32,
  load: f32,
  drain: f32,
  lean: f32,
  shading: f32,
  tufts: f32,
  hairs: f32,
  tuftsShown: f32,
  hairsShown: f32,
  crispness: f32,
  bleed: f32,
): void {
  for (let i = 0; i < groups; i++) {
    const at = groupOf(stencil, i);
    const radius = v128.load(stencil + at, RADII);
    const along = v128.load(stencil + at, ALONGS);
    const fibre = v128.load(fibres + at);
    const grain = v128.load(tooth + at);
    const across = linear(-1.2, 2.4, unit(linear(0.5, 1 / 2.4, over(v128.load(stencil + at, ASIDES), radius))));
    const wet = minus(linear(load, -drain, along), scaled(times(across, linear(lean, 1.1, across)), drying));
    let depth = plus(v128.load(stencil + at, DEPTHS), weighed(0.07 * bleed, fibre, 0.045 * bleed, grain));
    let inked = linear(0.62, 0.4, unit(scaled(wet, 0.5)));

    if (drying > 0 && v128.any_true(f32x4.gt(depth, all(-0.5)))) {
      const clump = bristles(linear(0.4, CLUMPS, across), scaled(along, 1 / (CLUMP_LENGTH * side)), seed);
      const tuft = scaled(
        bristles(scaled(across, tufts), linear(0.3, 1 / (TUFT_LENGTH * side), along), seed + 1),
        tuftsShown,
      );
      const hair = scaled(
        bristles(scaled(across, hairs), linear(0.6, 1 / (HAIR_LENGTH * side), along), seed + 2),
        hairsShown,
      );
      const streaks = plus(weighed(0.7, clump, 0.7, tuft), weighed(0.6, hair, 0.38, grain));
      const contact = unit(linear(0.5, crispness, weighed(1, wet, drying, streaks)));
      const variation = plus(weighed(shading, across, 0.09, clump), weighed(0.06, tuft, 0.04, hair));
      inked = times(weighed(1, inked, drying, variation), contact);
      // Bristles are of uneven length, so the ends fray.
      const inEnd = times(v128.load(stencil + at, ENDS), f32x4.sqrt(unit(rest(squared(across)))));
      depth = plus(
        depth,
        times(times(inEnd, scaled(radius, drying)), minus(weighed(0.13, clump, 0.06, tuft), all(0.3))),
      );
    }

    const seep = scaled(
      times(unit(linear(-0.3, 0.45, wet)), unit(plus(linear(0.45, 0.45, fibre), scaled(grain, 0.16)))),
      bleed,
    );
    const halo = scaled(times(unit(over(plus(seep, depth), linear(1, 0.6, seep))), unit(seep)), HALO);
    const thickness = times(
      blend(halo, inked, coverOf(depth, radius)),
      scaled(v128.load(stencil + at, OPACITIES), THICKNESS),
    );
    // Where legs of one stroke overlap, the thicker counts.
    const before = v128.and(v128.load(history + at), i32x4.eq(v128.load(history + at, FIELD), i32x4.splat(trace)));
    const now = greater(thickness, before);
    v128.store(history + at, now);
    v128.store(history + at, i32x4.splat(trace), FIELD);
    inline.always(addPigment(paint + at, pigment, minus(now, before)));
  }
}
