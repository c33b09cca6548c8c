// Translucent paint, in four bands of light: see media/pigment.ts.
// Layout: `paint` is five fields, for the thickness and then the summed absorption of red, green, blue and blue-green.
// `pigment` is the four absorptions of one pigment.
import { all, blend, greater, linear, minus, over, plus, scaled, squared, storePixels, times } from './lanes';
import { FIELD } from './tile';

/** No paint looks thicker than this. */
const THICKEST: f32 = 1.7;
/** How much of the blue-green band shows as green, and as blue. */
const AS_GREEN: f32 = 0.8;
const AS_BLUE: f32 = 0.25;

/** e to the minus x, to within half a level of 255. */
function transmitted(x: v128): v128 {
  const series = plus(all(1), times(x, plus(all(1.0 / 4), times(x, linear(1.0 / 32, 1.0 / 320, x)))));
  return over(all(1), squared(squared(series)));
}

export function addPigment(paint: usize, pigment: usize, thickness: v128): void {
  v128.store(paint, plus(v128.load(paint), thickness));
  for (let band: usize = 0; band < 4; band++) {
    const at = paint + (band + 1) * FIELD;
    v128.store(at, plus(v128.load(at), times(thickness, v128.load32_splat(pigment + 4 * band))));
  }
}

/**
 * Writes the pixels of paint on a ground. It settles into the hollows of `tooth` by `granulation`, and all is multiplied by
 * `light`. Paint that `hasBody` hides the ground, and other paint is a glaze.
 */
export function dryPigment(
  pixels: usize,
  paint: usize,
  tooth: usize,
  light: usize,
  granulation: f32,
  red: f32,
  green: f32,
  blue: f32,
  hasBody: bool,
): void {
  for (let at: usize = 0; at < FIELD; at += 16) {
    const lit = v128.load(light + at);
    const thickness = greater(v128.load(paint + at), all(1e-6));
    if (!v128.any_true(f32x4.gt(thickness, all(1e-6)))) {
      storePixels(pixels + at, scaled(lit, red), scaled(lit, green), scaled(lit, blue));
      continue;
    }
    const settled = times(thickness, greater(linear(1, -granulation, v128.load(tooth + at)), all(0.1)));
    const seen = over(settled, f32x4.sqrt(linear(1, 1 / (THICKEST * THICKEST), squared(settled))));
    const depth = over(hasBody ? all(1) : seen, thickness);
    const r = transmitted(times(v128.load(paint + at, FIELD), depth));
    const plainGreen = transmitted(times(v128.load(paint + at, 2 * FIELD), depth));
    const plainBlue = transmitted(times(v128.load(paint + at, 3 * FIELD), depth));
    const shared = minus(transmitted(times(v128.load(paint + at, 4 * FIELD), depth)), greater(plainGreen, plainBlue));
    const g = plus(plainGreen, scaled(shared, AS_GREEN));
    const b = plus(plainBlue, scaled(shared, AS_BLUE));
    const bare = hasBody ? transmitted(scaled(seen, 2)) : all(0);
    storePixels(
      pixels + at,
      times(lit, blend(scaled(r, hasBody ? 255 : red), all(red), bare)),
      times(lit, blend(scaled(g, hasBody ? 255 : green), all(green), bare)),
      times(lit, blend(scaled(b, hasBody ? 255 : blue), all(blue), bare)),
    );
  }
}
