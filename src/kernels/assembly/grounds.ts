// Paper and canvas, and a pen's line on paper.
import { all, blendInto, greater, linear, minus, plus, rest, scaled, storePixels, times, weighed } from './lanes';
import { DEPTHS, FIELD, ROW, STRIDE, coverOf, groupOf } from './tile';

/** Adds 1 to `light`, and the slope of `tooth` toward the top left times `relief`. */
export function embossPaper(light: usize, tooth: usize, relief: f32): void {
  for (let at = ROW; at < FIELD - ROW; at += 16) {
    const rise = minus(v128.load(tooth + at + ROW + 4), v128.load(tooth + at - ROW - 4));
    v128.store(light + at, plus(v128.load(light + at), linear(1, relief, rise)));
  }
}

/** A wave from -1 to 1 with round crests, of period 2. */
function wave(phase: v128): v128 {
  const part = minus(weighed(1, phase, -2, f32x4.floor(scaled(phase, 0.5))), all(1));
  return scaled(times(part, rest(f32x4.abs(part))), 4);
}

/** Adds threads to `shade`. Pixel (i, j) lies (left + i step, top + j step) threads from the origin, and is shifted by `wobble`. */
export function weaveCanvas(shade: usize, wobble: usize, left: f32, top: f32, step: f32, strength: f32): void {
  for (let row = 0; row < STRIDE; row++) {
    for (let column = 0; column < STRIDE; column += 4) {
      const at = <usize>row * ROW + (column << 2);
      const shift = v128.load(wobble + at);
      const warp = inline.always(wave(plus(linear(left + <f32>column * step, step, f32x4(0, 1, 2, 3)), shift)));
      const weft = inline.always(wave(minus(all(top + <f32>row * step), shift)));
      const threads = weighed(0.8, times(warp, weft), 0.9, minus(greater(f32x4.abs(warp), f32x4.abs(weft)), all(0.85)));
      v128.store(shade + at, weighed(1, v128.load(shade + at), strength, threads));
    }
  }
}

/** Lays an opaque line on `colours`, which is three fields. The paper's tooth roughens its edge by `roughness` pixels. */
export function layLine(
  stencil: usize,
  groups: i32,
  colours: usize,
  tooth: usize,
  colour: u32,
  radius: f32,
  roughness: f32,
): void {
  for (let i = 0; i < groups; i++) {
    const at = groupOf(stencil, i);
    const cover = coverOf(weighed(1, v128.load(stencil + at, DEPTHS), roughness, v128.load(tooth + at)), all(radius));
    blendInto(colours + at, all(<f32>(colour >> 24)), cover);
    blendInto(colours + at + FIELD, all(<f32>((colour >> 16) & 255)), cover);
    blendInto(colours + at + 2 * FIELD, all(<f32>((colour >> 8) & 255)), cover);
  }
}

/** Writes pixels of `colours` times `light`. */
export function lightColours(pixels: usize, colours: usize, light: usize): void {
  for (let at: usize = 0; at < FIELD; at += 16) {
    const lit = v128.load(light + at);
    const red = times(v128.load(colours + at), lit);
    storePixels(
      pixels + at,
      red,
      times(v128.load(colours + at, FIELD), lit),
      times(v128.load(colours + at, 2 * FIELD), lit),
    );
  }
}
