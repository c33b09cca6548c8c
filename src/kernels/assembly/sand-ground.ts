// The sand's ripples, grains, scrapes and ridges. sand-fields.ts gives the layout.
import { all, blend, blendInto, minus, plus, scaled, times, unit } from './lanes';
import {
  DRYNESS,
  HEIGHT,
  RELIEF,
  RIDGE,
  RIDGE_COLOUR,
  RIDGE_COVER,
  SCRAPE,
  SHADOW,
  TONE,
  atLeast,
  firstFrom,
  lastUpTo,
  pixelAt,
  raiseTo,
  rightOf,
  squares,
} from './sand-fields';
import { FIELD, STRIDE } from './tile';

/** How much paler a ripple's crest is than its trough. */
const CREST_DRYNESS: f32 = 0.09;
const BYTE: f32 = 1.0 / 255;
/** A ridge's height, and how far its shadow falls to the right and down, in its radii. */
const RIDGE_HEIGHT: f32 = 0.85;
const RIDGE_SHADOW: f32 = 0.4;
/** Its foot and its stray grains reach this many radii. */
const RIDGE_FOOT: f32 = 1.5;
/** How far a grain's tone moves its edge, in radii. */
const CRUMBLING: f32 = 1.7;

/** Adds ripples to the ground. The field `phases` bends them, in wavelengths, and `heights` is added to their `height`. */
export function addRipples(
  fields: usize,
  phases: usize,
  heights: usize,
  first: f32,
  stepX: f32,
  stepY: f32,
  height: f32,
): void {
  for (let row = 0; row < STRIDE; row++) {
    for (let column = 0; column < STRIDE; column += 4) {
      const at = pixelAt(0, column, row);
      const phase = plus(
        v128.load(phases + at),
        plus(scaled(rightOf(0, column), stepX), all(first + stepY * <f32>row)),
      );
      const share = minus(phase, f32x4.floor(phase));
      // One side is steeper, as the tide leaves it.
      const skewed = times(share, plus(all(0.5), scaled(share, 0.5)));
      const arch = scaled(times(skewed, minus(all(1), skewed)), 4);
      const wave = times(
        minus(all(0.55), times(times(arch, arch), minus(all(2), arch))),
        atLeast(plus(v128.load(heights + at), all(height)), 0),
      );
      v128.store(fields + at + HEIGHT, plus(v128.load(fields + at + HEIGHT), wave));
      // Water lingers in the troughs.
      v128.store(fields + at + DRYNESS, plus(v128.load(fields + at + DRYNESS), scaled(wave, CREST_DRYNESS / height)));
    }
  }
}

function scramble(value: u32): u32 {
  let h = (value ^ (value >> 15)) * 0x85ebca6b;
  h = (h ^ (h >> 13)) * 0xc2b2ae35;
  return h ^ (h >> 16);
}

function byteOf(bits: u32, index: u32): f32 {
  return <f32>((bits >> (8 * index)) & 255) * BYTE;
}

/** One grain, sheared by `skew` so that it is not round. */
function layGrain(fields: usize, x: f32, y: f32, radius: f32, skew: f32, tone: f32): void {
  const reach = radius + 0.5;
  const opacity = min<f32>(2 * radius * radius, 1);
  for (let row = firstFrom(y - reach), bottom = lastUpTo(y + reach); row <= bottom; row++) {
    const down = <f32>row - y;
    const middle = x + skew * down;
    for (let column = firstFrom(middle - reach) & ~3, right = lastUpTo(middle + reach); column <= right; column += 4) {
      const at = pixelAt(fields, column, row);
      const depth = minus(all(reach * reach), squares(rightOf(middle, column), all(down)));
      const cover = scaled(unit(scaled(depth, 0.5 / reach)), opacity);
      blendInto(at + TONE, all(tone), cover);
      blendInto(at + RELIEF, scaled(depth, 0.5 / reach), cover);
    }
  }
}

/**
 * Strews a grain in each cell of a lattice whose origin is at (left, top). Radii are from half of `radius` to all of it.
 * Tones are from -`contrast` to `contrast`, and most are near 0.
 */
export function strewGrains(
  fields: usize,
  left: f64,
  top: f64,
  cell: f64,
  radius: f32,
  contrast: f32,
  seed: i32,
): void {
  const margin: f64 = 1.5 * (radius + 0.5);
  const firstColumn = <i32>floor((-margin - left) / cell);
  const lastColumn = <i32>floor((STRIDE + margin - left) / cell);
  for (let row = <i32>floor((-margin - top) / cell); top + row * cell < STRIDE + margin; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const place = scramble((column * 0x27d4eb2d) ^ (row * 0x165667b1) ^ seed);
      const x = <f32>(left + (<f64>column + byteOf(place, 0)) * cell);
      const y = <f32>(top + (<f64>row + byteOf(place, 1)) * cell);
      const tone: f32 = 2 * byteOf(scramble(place), 0) - 1;
      const size: f32 = 0.5 + 0.5 * byteOf(place, 2) * byteOf(place, 2);
      const square = tone * tone;
      layGrain(
        fields,
        x,
        y,
        radius * size,
        byteOf(place, 3) - 0.5,
        contrast * tone * (0.3 + 0.7 * square * square * square),
      );
    }
  }
}

/** How far along the segment from the origin to (dx, dy) its nearest point is, from 0 to 1. */
function shareAlong(across: v128, down: v128, dx: f32, dy: f32): v128 {
  const inverse: f32 = 1 / max<f32>(dx * dx + dy * dy, 1e-9);
  return unit(plus(scaled(across, dx * inverse), scaled(down, dy * inverse)));
}

function squaredDistance(across: v128, down: v128, dx: f32, dy: f32): v128 {
  const share = shareAlong(across, down, dx, dy);
  return squares(minus(across, scaled(share, dx)), minus(down, scaled(share, dy)));
}

/** 1 at the middle, and level where it reaches 0 at the radius. */
function bell(squared: v128, radius: v128): v128 {
  const rest = atLeast(minus(all(1), f32x4.div(squared, times(radius, radius))), 0);
  return times(rest, rest);
}

/** Scrapes the ground from (x, y) by (dx, dy). */
export function scrapeLane(fields: usize, x: f32, y: f32, dx: f32, dy: f32, radius: f32): void {
  const left = firstFrom(x + min<f32>(dx, 0) - radius) & ~3;
  const right = lastUpTo(x + max<f32>(dx, 0) + radius);
  for (
    let row = firstFrom(y + min<f32>(dy, 0) - radius), bottom = lastUpTo(y + max<f32>(dy, 0) + radius);
    row <= bottom;
    row++
  ) {
    for (let column = left; column <= right; column += 4) {
      const squared = squaredDistance(rightOf(x, column), all(<f32>row - y), dx, dy);
      raiseTo(pixelAt(fields, column, row) + SCRAPE, bell(squared, all(radius)));
    }
  }
}

/** Gives four pixels of a ridge its colour, as far as `cover` goes. */
function dye(at: usize, cover: v128, red: f32, green: f32, blue: f32): void {
  const covered = f32x4.pmax(v128.load(at + RIDGE_COVER), cover);
  const share = f32x4.div(cover, atLeast(covered, 1e-6));
  blendInto(at + RIDGE_COLOUR, scaled(covered, red), share);
  blendInto(at + RIDGE_COLOUR + FIELD, scaled(covered, green), share);
  blendInto(at + RIDGE_COLOUR + 2 * FIELD, scaled(covered, blue), share);
  v128.store(at + RIDGE_COVER, covered);
}

/** Pours a ridge of coloured sand from (x, y) by (dx, dy). Its edge crumbles: paler grains are dyed further out. */
export function pourRidge(
  fields: usize,
  x: f32,
  y: f32,
  dx: f32,
  dy: f32,
  firstRadius: f32,
  lastRadius: f32,
  red: f32,
  green: f32,
  blue: f32,
): void {
  const widest = max(firstRadius, lastRadius);
  const shift = RIDGE_SHADOW * firstRadius;
  const before = RIDGE_FOOT * widest + 1;
  const after = before + shift;
  const opacity = min<f32>(firstRadius + lastRadius, 1);
  const left = firstFrom(x + min<f32>(dx, 0) - before) & ~3;
  const right = lastUpTo(x + max<f32>(dx, 0) + after);
  for (
    let row = firstFrom(y + min<f32>(dy, 0) - before), bottom = lastUpTo(y + max<f32>(dy, 0) + after);
    row <= bottom;
    row++
  ) {
    const down = all(<f32>row - y);
    for (let column = left; column <= right; column += 4) {
      const at = pixelAt(fields, column, row);
      const across = rightOf(x, column);
      const radius = blend(all(firstRadius), all(lastRadius), shareAlong(across, down, dx, dy));
      const foot = plus(scaled(radius, RIDGE_FOOT), all(0.5));
      const squared = squaredDistance(across, down, dx, dy);
      const crumbs = f32x4.pmin(plus(all(1), scaled(v128.load(at + TONE), CRUMBLING)), all(RIDGE_FOOT));
      const edge = plus(atLeast(times(radius, atLeast(crumbs, 0.75)), 0.5), all(0.5));
      dye(at, scaled(unit(minus(edge, f32x4.sqrt(squared))), opacity), red, green, blue);
      raiseTo(at + RIDGE, times(bell(squared, foot), scaled(radius, RIDGE_HEIGHT)));
      const cast = bell(squaredDistance(minus(across, all(shift)), minus(down, all(shift)), dx, dy), foot);
      raiseTo(at + SHADOW, scaled(unit(scaled(cast, 1.5)), 0.8 * opacity));
    }
  }
}
