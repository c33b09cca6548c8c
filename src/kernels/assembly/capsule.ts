// How deep each pixel lies in a stroke, which is a chain of tapered capsules.
// Layout: `depths` and `places` are square fields of floats, `side` a row, which is a multiple of 4. Pixel (i, j) is at (i, j).
// `spans` holds two 32-bit integers for each row: the first column that was written to, and one past the last.

/** The least u for which u times `factor` lies between `from` and `to`, or a far one if there is no such bound. */
function leastWithin(from: f32, to: f32, factor: f32): f32 {
  return abs(factor) < 1e-4 ? -1e6 : (factor > 0 ? from : to) / factor;
}

/**
 * Raises each pixel's depth to its depth in the capsule from (x, y) by (dx, dy), which is negative outside. Where it does, the
 * pixel's place becomes `place` plus its share of the way along. Pixels further out than `margin` may be left alone, and so
 * may those more than `behind` before its start or `ahead` past its end, which its neighbours in the chain are nearer to.
 */
export function deepenByCapsule(
  depths: usize,
  places: usize,
  spans: usize,
  side: i32,
  x: f32,
  y: f32,
  dx: f32,
  dy: f32,
  firstRadius: f32,
  lastRadius: f32,
  margin: f32,
  behind: f32,
  ahead: f32,
  place: f32,
): void {
  const reach = max(firstRadius, lastRadius) + margin;
  const top = max(<i32>ceil(y + min<f32>(dy, 0) - reach), 0);
  const bottom = min(<i32>floor(y + max<f32>(dy, 0) + reach), side - 1);
  const squaredLength = max<f32>(dx * dx + dy * dy, 1e-9);
  const length = sqrt<f32>(squaredLength);
  const headingX: f32 = dx == 0 && dy == 0 ? 1 : dx / length;
  const headingY = dy / length;
  // The deepest circle is not the nearest one, but lies toward the wider end by this much for each pixel from the axis.
  const growth = lastRadius - firstRadius;
  const lean = growth / sqrt<f32>(max<f32>(squaredLength - growth * growth, 1e-9)) / squaredLength;

  for (let row = top; row <= bottom; row++) {
    const below = <f32>row - y;
    const alongFrom = -min(behind, reach) - below * headingY;
    const alongTo = length + min(ahead, reach) - below * headingY;
    const asideFrom = below * headingX - reach;
    const asideTo = below * headingX + reach;
    const from = max(leastWithin(alongFrom, alongTo, headingX), leastWithin(asideFrom, asideTo, headingY));
    const to = -max(leastWithin(alongFrom, alongTo, -headingX), leastWithin(asideFrom, asideTo, -headingY));
    const left = (<i32>max<f32>(x + from, 0)) & ~3;
    const right = (<i32>min<f32>(x + to, <f32>(side - 1)) + 4) & ~3;
    if (x + to < 0 || x + from >= <f32>side || left >= right) continue;
    const span = spans + (row << 3);
    store<i32>(span, min(load<i32>(span), left));
    store<i32>(span, max(load<i32>(span, 4), right), 4);
    const down = f32x4.splat(below);
    for (let column = left; column < right; column += 4) {
      const across = f32x4.add(f32x4.splat(<f32>column - x), f32x4(0, 1, 2, 3));
      const along = f32x4.add(
        f32x4.mul(across, f32x4.splat(dx / squaredLength)),
        f32x4.mul(down, f32x4.splat(dy / squaredLength)),
      );
      const aside = f32x4.abs(f32x4.sub(f32x4.mul(across, f32x4.splat(dy)), f32x4.mul(down, f32x4.splat(dx))));
      const unbounded = f32x4.add(along, f32x4.mul(aside, f32x4.splat(lean)));
      const share = f32x4.pmin(f32x4.pmax(unbounded, f32x4.splat(0)), f32x4.splat(1));
      const offX = f32x4.sub(across, f32x4.mul(share, f32x4.splat(dx)));
      const offY = f32x4.sub(down, f32x4.mul(share, f32x4.splat(dy)));
      const radius = f32x4.add(f32x4.splat(firstRadius), f32x4.mul(share, f32x4.splat(growth)));
      const depth = f32x4.sub(radius, f32x4.sqrt(f32x4.add(f32x4.mul(offX, offX), f32x4.mul(offY, offY))));
      const at = (<usize>(row * side + column)) << 2;
      const before = v128.load(depths + at);
      v128.store(depths + at, f32x4.pmax(before, depth));
      const newPlace = f32x4.add(f32x4.splat(place), share);
      v128.store(places + at, v128.bitselect(newPlace, v128.load(places + at), f32x4.gt(depth, before)));
    }
  }
}
