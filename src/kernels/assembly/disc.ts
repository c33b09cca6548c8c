// Antialiased discs on opaque RGBA pixels, four pixels at a time.
// Layout: rows of `width` pixels that start `stride` pixels apart. Pixel (i, j) has its centre at (i + 0.5, j + 0.5).
// Colours arrive as 0xRRGGBBAA.

/** Adding 2^23 to a float leaves it, rounded to an integer, in the low bits. */
const ROUNDER: f32 = 8388608;
const Q15_ONE: f32 = 32767;

/** Two opaque pixels of `colour`, 16 bits a channel. */
function widen(colour: u32): v128 {
  return i16x8.extend_low_i8x16_u(i32x4.splat(bswap<u32>(colour | 0xff)));
}

/** Moves four pixels toward `paint`, each by its share: Q15, in the low half of its lane. */
function mix(base: v128, paint: v128, shares: v128): v128 {
  const low = i16x8.extend_low_i8x16_u(base);
  const high = i16x8.extend_high_i8x16_u(base);
  const lowShares = i8x16.shuffle(shares, shares, 0, 1, 0, 1, 0, 1, 0, 1, 4, 5, 4, 5, 4, 5, 4, 5);
  const highShares = i8x16.shuffle(shares, shares, 8, 9, 8, 9, 8, 9, 8, 9, 12, 13, 12, 13, 12, 13, 12, 13);
  return i8x16.narrow_i16x8_u(
    i16x8.add(low, i16x8.q15mulr_sat_s(i16x8.sub(paint, low), lowShares)),
    i16x8.add(high, i16x8.q15mulr_sat_s(i16x8.sub(paint, high), highShares)),
  );
}

function clampToUnit(values: v128): v128 {
  return f32x4.pmin(f32x4.pmax(values, f32x4.splat(0)), f32x4.splat(1));
}

/** Coverage that falls from 1 to 0 over the last pixel before `reach`. */
function rampCoverage(dx: v128, dy: f32, reach: f32): v128 {
  const distance = f32x4.sqrt(f32x4.add(f32x4.mul(dx, dx), f32x4.splat(dy * dy)));
  return clampToUnit(f32x4.sub(f32x4.splat(reach), distance));
}

/** Coverage that shares one pixel's worth of ink among the four nearest pixels. */
function tentCoverage(dx: v128, dy: f32): v128 {
  return f32x4.mul(clampToUnit(f32x4.sub(f32x4.splat(1), f32x4.abs(dx))), f32x4.splat(max<f32>(0, 1 - abs(dy))));
}

/** Paints one disc, given in pixels. With `darken` it is mixed with the background, and the darker value stays. */
export function paintDisc(
  pixels: usize,
  stride: i32,
  width: i32,
  height: i32,
  x: f32,
  y: f32,
  radius: f32,
  colour: u32,
  darken: bool,
  background: u32,
): void {
  const area = Mathf.PI * radius * radius;
  const isSpeck = area <= 1;
  // A ramp one pixel wide about radius r holds pi (r^2 + 1/12), so the ramp is drawn in to keep the area true.
  const reach: f32 = isSpeck ? 1 : sqrt<f32>(radius * radius - <f32>1 / 12) + 0.5;
  const strength = f32x4.splat((<f32>(colour & 0xff) / 255) * min<f32>(area, 1) * Q15_ONE);
  const left = max(<i32>ceil(x - reach - 0.5), 0);
  const right = min(<i32>floor(x + reach - 0.5), width - 1);
  const top = max(<i32>ceil(y - reach - 0.5), 0);
  const bottom = min(<i32>floor(y + reach - 0.5), height - 1);
  const paint = inline.always(widen(colour));
  const bare = i32x4.splat(bswap<u32>(background));

  for (let row = top; row <= bottom; row++) {
    const dy = <f32>row + 0.5 - y;
    for (let column = left; column <= right; column += 4) {
      const centres = f32x4.add(f32x4.splat(<f32>column), f32x4(0.5, 1.5, 2.5, 3.5));
      const dx = f32x4.sub(centres, f32x4.splat(x));
      const coverage = isSpeck ? inline.always(tentCoverage(dx, dy)) : inline.always(rampCoverage(dx, dy, reach));
      const inRow = v128.and(coverage, f32x4.lt(centres, f32x4.splat(<f32>width)));
      const shares = f32x4.add(f32x4.mul(inRow, strength), f32x4.splat(ROUNDER));
      const at = pixels + ((<usize>row * stride + column) << 2);
      const old = v128.load(at);
      v128.store(
        at,
        darken ? i8x16.min_u(old, inline.always(mix(bare, paint, shares))) : inline.always(mix(old, paint, shares)),
      );
    }
  }
}
