// Cuts a trace, which is a chain of tapered capsules, into a stencil. tile.ts has the layout.
import { all, greater, linear, minus, plus, scaled, squared, unit, weighed } from './lanes';
import { ALONGS, ASIDES, DEPTHS, ENDS, GROUPS, LEES, OPACITIES, RADII, ROW, SPANS, STRIDE } from './tile';

const OUTSIDE: f32 = -1e6;
/** For `behind` and `ahead`: the capsule has a whole cap there, and that cap is an end of the trace too. */
const CAP: f32 = 1e6;
const END: f32 = 2e6;

/** 1 over a value, or a great number if that is about 0. */
function inverse(value: f32): f32 {
  return 1 / (abs(value) < 1e-4 ? <f32>1e-4 : value);
}

function storeWhere(at: usize, value: v128, where: v128): void {
  v128.store(at, v128.bitselect(value, v128.load(at), where));
}

/**
 * Gives the capsule from (x, y) by (dx, dy) those pixels that lie deeper in it than in any before. Pixels further out than
 * `margin` may be left alone. So may those more than `behind` before its start or `ahead` past its end, which its neighbours in the
 * chain are nearer to.
 */
export function cutCapsule(
  stencil: usize,
  x: f32,
  y: f32,
  dx: f32,
  dy: f32,
  firstRadius: f32,
  lastRadius: f32,
  firstOpacity: f32,
  lastOpacity: f32,
  firstAlong: f32,
  margin: f32,
  behind: f32,
  ahead: f32,
): void {
  const reach = max(firstRadius, lastRadius) + margin;
  const top = max(<i32>ceil(y + min<f32>(dy, 0) - reach), 0);
  const bottom = min(<i32>floor(y + max<f32>(dy, 0) + reach), STRIDE - 1);
  const length = max<f32>(sqrt<f32>(dx * dx + dy * dy), 1e-4);
  const headingX: f32 = length > 1e-4 ? dx / length : 1;
  const headingY: f32 = length > 1e-4 ? dy / length : 0;
  // The deepest circle is not the nearest one, but lies toward the wider end by this much for each pixel from the axis.
  const growth = lastRadius - firstRadius;
  const lean = growth / sqrt<f32>(max<f32>(length * length - growth * growth, 1e-9));

  // The pixels to visit lie in a rectangle about the axis, which each row crosses between two pairs of its sides.
  const back = min(behind, reach);
  const halfLength = (length + back + min(ahead, reach)) / 2;
  const perX = inverse(headingX);
  const perY = inverse(headingY);
  const middle = <f32>STRIDE / 2;
  const tileAlong = (middle - x) * headingX + (middle - y) * headingY;
  if (abs(tileAlong + back - halfLength) > halfLength + middle * (abs(headingX) + abs(headingY))) return;

  for (let row = top; row <= bottom; row++) {
    const below = <f32>row - y;
    const byEnds = x + (halfLength - back - below * headingY) * perX;
    const bySides = x + below * headingX * perY;
    const bounds = greater(
      f32x4(byEnds - halfLength * abs(perX), -byEnds - halfLength * abs(perX), 0, 0),
      greater(f32x4(bySides - reach * abs(perY), -bySides - reach * abs(perY), 0, 0), f32x4(0, 1 - <f32>STRIDE, 0, 0)),
    );
    const from = f32x4.extract_lane(bounds, 0);
    const to = -f32x4.extract_lane(bounds, 1);
    if (from > to) continue;
    const left = (<i32>from) & ~3;
    const right = (<i32>to + 4) & ~3;
    const span = stencil + SPANS + (row << 3);
    store<i32>(span, min(load<i32>(span), left));
    store<i32>(span, max(load<i32>(span, 4), right), 4);

    for (let column = left; column < right; column += 4) {
      const at = stencil + <usize>row * ROW + (column << 2);
      const across = plus(all(<f32>column - x), f32x4(0, 1, 2, 3));
      const aside = linear(-below * headingX, headingY, across);
      const unbounded = weighed(
        1 / length,
        linear(below * headingY, headingX, across),
        lean / length,
        f32x4.abs(aside),
      );
      const share = unit(unbounded);
      const offX = minus(across, scaled(share, dx));
      const offY = linear(below, -dy, share);
      const radius = linear(firstRadius, growth, share);
      const distance = f32x4.sqrt(plus(squared(offX), squared(offY)));
      const depth = minus(radius, distance);
      const wins = f32x4.gt(depth, v128.load(at, DEPTHS));
      if (!v128.any_true(wins)) continue;

      // Sideways distance runs straight out through a cap, and elsewhere follows the edge around a joint.
      const overhang = v128.or(
        v128.and(f32x4.lt(unbounded, all(0)), all(behind)),
        v128.and(f32x4.gt(unbounded, all(1)), all(ahead)),
      );
      const signed = v128.bitselect(aside, distance, i32x4.splat(i32.MIN_VALUE));
      storeWhere(at + DEPTHS, depth, wins);
      storeWhere(at + RADII, radius, wins);
      storeWhere(at + OPACITIES, linear(firstOpacity, lastOpacity - firstOpacity, share), wins);
      storeWhere(at + ALONGS, linear(firstAlong, length, share), wins);
      storeWhere(at + ASIDES, v128.bitselect(aside, signed, f32x4.ge(overhang, all(CAP))), wins);
      storeWhere(at + LEES, plus(offX, offY), wins);
      storeWhere(at + ENDS, v128.and(all(1), f32x4.ge(overhang, all(END))), wins);
    }
  }
}

/** Lists the groups that have a pixel within `margin` of the trace, and returns their number. */
export function listGroups(stencil: usize, margin: f32): i32 {
  let count = 0;
  for (let row = 0; row < STRIDE; row++) {
    const span = stencil + SPANS + (row << 3);
    for (let column = load<i32>(span), end = load<i32>(span, 4); column < end; column += 4) {
      const group = <usize>row * ROW + (column << 2);
      store<u32>(stencil + GROUPS + (count << 2), <u32>group);
      count += <i32>v128.any_true(f32x4.gt(v128.load(stencil + group, DEPTHS), all(-margin)));
    }
  }
  return count;
}

/** Empties a stencil for the next trace. */
export function clearStencil(stencil: usize): void {
  for (let row = 0; row < STRIDE; row++) {
    const span = stencil + SPANS + (row << 3);
    for (let column = load<i32>(span), end = load<i32>(span, 4); column < end; column += 4) {
      v128.store(stencil + <usize>row * ROW + (column << 2), all(OUTSIDE), DEPTHS);
    }
    store<i32>(span, STRIDE);
    store<i32>(span, 0, 4);
  }
}
