// Lights the sand. sand-fields.ts gives the layout. Level ground in full light keeps its own colour.
import { all, blend, minus, plus, scaled, times, unit } from './lanes';
import {
  COLOUR,
  COVER,
  DRYNESS,
  HEIGHT,
  LUMPS,
  NORMAL_X,
  NORMAL_Y,
  RELIEF,
  RIDGE,
  RIDGE_COLOUR,
  RIDGE_COVER,
  SCRAPE,
  SHADE,
  SHADOW,
  SUN_X,
  SUN_Y,
  SUN_Z,
  TONE,
  TOP_SHADE,
  TOP_SHADOW,
  atLeast,
  squares,
} from './sand-fields';
import { FIELD, ROW } from './tile';

/** The sky's share of the light on level ground, by channel. The rest is the sun's, which is warmer. */
const SKY_RED: f32 = 0.34;
const SKY_GREEN: f32 = 0.335;
const SKY_BLUE: f32 = 0.35;
/** Light lost among pellets has bounced off sand, so more of its red is left. */
const SHADE_RED: f32 = 1.1;
const SHADE_GREEN: f32 = 1.55;
const SHADE_BLUE: f32 = 2.3;
/** The ground hides this much of the sky from a pellet's flank. */
const FLANK_SHADE: f32 = 0.3;
/** How much grains and lumps tilt a surface. */
const GRAIN_TILT: f32 = 0.42;
const LUMP_TILT: f32 = 0.9;
/** Scraped sand is damper, and so this much darker. */
const SCRAPE_DAMP: f32 = 0.17;
/** Grains glint by this much on any colour, so that black sand has a texture too. */
const GLINT: f32 = 0.012;

function slopeOf(at: usize, step: usize): v128 {
  return scaled(minus(v128.load(at + step), v128.load(at - step)), 0.5);
}

/** The sunlight on a surface with this normal, of any length, as a multiple of that on level ground. */
function sunOn(x: v128, y: v128, z: v128, shadow: v128): v128 {
  const facing = plus(plus(scaled(x, SUN_X / SUN_Z), scaled(y, SUN_Y / SUN_Z)), z);
  const length = f32x4.sqrt(atLeast(plus(squares(x, y), times(z, z)), 1e-6));
  return times(atLeast(f32x4.div(facing, length), 0), minus(all(1), shadow));
}

function lightOf(sun: v128, shade: v128, sky: f32, loss: f32): v128 {
  return plus(scaled(sun, 1 - sky), f32x4.div(all(sky), plus(all(1), scaled(shade, loss))));
}

/** One channel of four pixels, from 0 to 255. `at` is moved on by a field for each channel. */
function channelOf(at: usize, ground: v128, groundLight: v128, topLight: v128, tone: v128, glint: v128): v128 {
  const below = times(plus(plus(ground, glint), times(v128.load(at + RIDGE_COLOUR), tone)), groundLight);
  const light = plus(below, times(times(v128.load(at + COLOUR), tone), topLight));
  return i32x4.trunc_sat_f32x4_s(plus(scaled(f32x4.sqrt(unit(light)), 255), all(0.5)));
}

/** Sinks scraped ground by `depth`, roughens it, and adds the ridges. */
export function settleGround(fields: usize, depth: f32): void {
  for (let at = fields; at < fields + FIELD; at += 16) {
    const sunk = times(unit(scaled(v128.load(at + SCRAPE), 1.5)), minus(v128.load(at + LUMPS), all(depth)));
    v128.store(at + HEIGHT, plus(plus(v128.load(at + HEIGHT), sunk), v128.load(at + RIDGE)));
  }
}

/** Writes all but the outermost RGBA pixels. `grainy` is 1, or 0 for a ground without grains. */
export function lightSand(fields: usize, pixels: usize, red: f32, green: f32, blue: f32, grainy: f32): void {
  for (let offset = ROW; offset < FIELD - ROW; offset += 16) {
    const at = fields + offset;
    const grainX = scaled(slopeOf(at + RELIEF, 4), GRAIN_TILT);
    const grainY = scaled(slopeOf(at + RELIEF, ROW), GRAIN_TILT);
    const tone = atLeast(plus(all(1), v128.load(at + TONE)), 0);
    const ridge = v128.load(at + RIDGE_COVER);
    const rough = f32x4.pmax(ridge, all(grainy));
    const groundSun = sunOn(
      f32x4.neg(plus(slopeOf(at + HEIGHT, 4), times(grainX, rough))),
      f32x4.neg(plus(slopeOf(at + HEIGHT, ROW), times(grainY, rough))),
      all(1),
      times(v128.load(at + SHADOW), minus(all(1), ridge)),
    );

    const covered = v128.load(at + COVER);
    let topSun = all(0);
    let topShade = v128.load(at + TOP_SHADE);
    if (v128.any_true(covered)) {
      const inverse = f32x4.div(all(1), atLeast(covered, 1e-6));
      const x = times(v128.load(at + NORMAL_X), inverse);
      const y = times(v128.load(at + NORMAL_Y), inverse);
      topShade = plus(topShade, scaled(squares(x, y), FLANK_SHADE));
      topSun = sunOn(
        minus(x, plus(scaled(grainX, 1.5), scaled(slopeOf(at + LUMPS, 4), LUMP_TILT))),
        minus(y, plus(scaled(grainY, 1.5), scaled(slopeOf(at + LUMPS, ROW), LUMP_TILT))),
        f32x4.sqrt(atLeast(minus(all(1), squares(x, y)), 0)),
        v128.load(at + TOP_SHADOW),
      );
    }

    const open = minus(all(1), covered);
    const pale = minus(plus(all(1), v128.load(at + DRYNESS)), scaled(v128.load(at + SCRAPE), SCRAPE_DAMP));
    const bare = times(times(blend(all(1), tone, all(grainy)), pale), minus(all(1), ridge));
    const glint = scaled(atLeast(v128.load(at + TONE), 0), 4 * GLINT * grainy);
    const shade = v128.load(at + SHADE);
    const reds = channelOf(
      at,
      scaled(bare, red),
      times(open, lightOf(groundSun, shade, SKY_RED, SHADE_RED)),
      lightOf(topSun, topShade, SKY_RED, SHADE_RED),
      tone,
      glint,
    );
    const greens = channelOf(
      at + FIELD,
      scaled(bare, green),
      times(open, lightOf(groundSun, shade, SKY_GREEN, SHADE_GREEN)),
      lightOf(topSun, topShade, SKY_GREEN, SHADE_GREEN),
      tone,
      glint,
    );
    const blues = channelOf(
      at + 2 * FIELD,
      scaled(bare, blue),
      times(open, lightOf(groundSun, shade, SKY_BLUE, SHADE_BLUE)),
      lightOf(topSun, topShade, SKY_BLUE, SHADE_BLUE),
      tone,
      glint,
    );
    v128.store(
      pixels + offset,
      v128.or(v128.or(reds, i32x4.shl(greens, 8)), v128.or(i32x4.shl(blues, 16), i32x4.splat(0xff000000))),
    );
  }
}
