// Pellets as balls on the sand, and the light that they hide. sand-fields.ts gives the layout.
import { all, blend, blendInto, minus, plus, scaled, times, unit } from './lanes';
import {
  COLOUR,
  COVER,
  LUMPS,
  NORMAL_X,
  NORMAL_Y,
  RELIEF,
  SHADE,
  SHADOW,
  SUN_X,
  SUN_Y,
  SUN_Z,
  TOP,
  TOP_SHADE,
  TOP_SHADOW,
  atLeast,
  firstFrom,
  lastUpTo,
  pixelAt,
  raiseTo,
  rightOf,
  squares,
} from './sand-fields';
import { FIELD } from './tile';

/** Lumps and grains move a pellet's outline by at most this share of its radius. */
const MOST_LUMP: f32 = 0.22;
/** A pellet hides the sky from what lies within this many radii. */
const SHADE_REACH: f32 = 2.4;
/** A shadow's edge is this much wider for each pixel that it is from its pellet. */
const PENUMBRA: f32 = 0.14;

function lumpAt(at: usize, radius: f32): v128 {
  const lump = plus(v128.load(at + LUMPS), scaled(v128.load(at + RELIEF), 0.5));
  return f32x4.pmin(atLeast(lump, -MOST_LUMP * radius), all(MOST_LUMP * radius));
}

/** Lays a ball whose centre is `z` above the ground. Where two meet, the higher shows. */
export function layPellet(fields: usize, x: f32, y: f32, z: f32, radius: f32, red: f32, green: f32, blue: f32): void {
  // A ball smaller than a pixel is drawn that large, and fainter.
  const shown = max<f32>(radius, 0.6);
  const opacity = (radius * radius) / (shown * shown);
  const reach = shown + MOST_LUMP * radius + 0.5;
  const left = firstFrom(x - reach) & ~3;
  const right = lastUpTo(x + reach);
  for (let row = firstFrom(y - reach), bottom = lastUpTo(y + reach); row <= bottom; row++) {
    const down = all(<f32>row - y);
    for (let column = left; column <= right; column += 4) {
      const at = pixelAt(fields, column, row);
      const across = rightOf(x, column);
      const distance = f32x4.sqrt(squares(across, down));
      const edge = plus(lumpAt(at, radius), all(shown + 0.5));
      const cover = scaled(unit(minus(edge, distance)), opacity);
      if (!v128.any_true(cover)) continue;
      const inverse = f32x4.div(all(1), f32x4.pmax(minus(edge, all(0.25)), distance));
      const normalX = times(across, inverse);
      const normalY = times(down, inverse);
      const top = plus(all(z), scaled(f32x4.sqrt(atLeast(minus(all(1), squares(normalX, normalY)), 0)), radius));
      const covered = v128.load(at + COVER);
      const isAbove = unit(plus(minus(times(top, covered), v128.load(at + TOP)), all(0.5)));
      const share = times(cover, blend(minus(all(1), covered), all(1), isAbove));
      blendInto(at + COVER, all(1), share);
      blendInto(at + TOP, top, share);
      blendInto(at + NORMAL_X, normalX, share);
      blendInto(at + NORMAL_Y, normalY, share);
      blendInto(at + COLOUR, all(red), share);
      blendInto(at + COLOUR + FIELD, all(green), share);
      blendInto(at + COLOUR + 2 * FIELD, all(blue), share);
    }
  }
}

/** How much of the sun a ball hides from a point, given the way to its centre and the square of that distance. */
function shadowOf(toX: v128, toY: v128, toZ: v128, squared: v128, edge: v128, radius: f32): v128 {
  const along = plus(plus(scaled(toX, SUN_X), scaled(toY, SUN_Y)), scaled(toZ, SUN_Z));
  const aside = f32x4.sqrt(atLeast(minus(squared, times(along, along)), 0));
  const blur = plus(scaled(f32x4.abs(along), PENUMBRA), all(0.8));
  return times(unit(plus(f32x4.div(minus(edge, aside), blur), all(0.5))), unit(scaled(along, 3 / radius)));
}

/** How much of the sky a ball hides from a surface that faces it by `facing`, which is a cosine times the distance. */
function shadeOf(facing: v128, squared: v128, radius: f32): v128 {
  const near = f32x4.div(all(radius * radius), atLeast(squared, radius * radius));
  const fading = atLeast(minus(near, all(1 / (SHADE_REACH * SHADE_REACH))), 0);
  return times(times(fading, f32x4.sqrt(near)), atLeast(scaled(facing, 1 / radius), 0));
}

/** Casts a ball's shadow and shade on the ground, and on the pellets, which must all be laid. */
export function shadeByPellet(fields: usize, x: f32, y: f32, z: f32, radius: f32): void {
  const opacity = min<f32>(2 * radius * radius, 1);
  // Shadow and shade both fit in this circle.
  const middleX = x + z * 0.35;
  const middleY = y + z * 0.35;
  const reach = radius * 2.05 + z * 0.9 + 1;
  for (let row = firstFrom(middleY - reach), bottom = lastUpTo(middleY + reach); row <= bottom; row++) {
    const toY = all(y - <f32>row);
    const half = sqrt<f32>(max<f32>(reach * reach - (<f32>row - middleY) * (<f32>row - middleY), 0));
    for (let column = firstFrom(middleX - half) & ~3, right = lastUpTo(middleX + half); column <= right; column += 4) {
      const at = pixelAt(fields, column, row);
      const toX = f32x4.neg(rightOf(x, column));
      const flat = squares(toX, toY);
      const edge = plus(scaled(lumpAt(at, radius), 0.6), all(0.96 * radius));
      const covered = v128.load(at + COVER);
      if (v128.any_true(f32x4.lt(covered, all(1)))) {
        const squared = plus(flat, all(z * z));
        raiseTo(at + SHADOW, scaled(shadowOf(toX, toY, all(z), squared, edge, radius), opacity));
        v128.store(at + SHADE, plus(v128.load(at + SHADE), shadeOf(all(z), squared, radius)));
      }
      if (!v128.any_true(covered)) continue;
      const inverse = f32x4.div(all(1), atLeast(covered, 1e-6));
      const toZ = minus(all(z), times(v128.load(at + TOP), inverse));
      const normalX = times(v128.load(at + NORMAL_X), inverse);
      const normalY = times(v128.load(at + NORMAL_Y), inverse);
      const normalZ = f32x4.sqrt(atLeast(minus(all(1), squares(normalX, normalY)), 0));
      const facing = plus(plus(times(normalX, toX), times(normalY, toY)), times(normalZ, toZ));
      const squared = plus(flat, times(toZ, toZ));
      raiseTo(at + TOP_SHADOW, scaled(shadowOf(toX, toY, toZ, squared, edge, radius), opacity));
      v128.store(at + TOP_SHADE, plus(v128.load(at + TOP_SHADE), shadeOf(facing, squared, radius)));
    }
  }
}
