// Translucent paint. Light is followed in four bands: red, green, blue, and the blue-green that yellow and blue pigments both
// let through, which is why they mix to green. As in Kubelka and Munk's theory, thick paint tends to the colour of its
// mixture and not to black.
import { channelsOf, isDark } from '../drawing/colour.js';
import type { Colour } from '../drawing/drawing.js';
import { exp, log } from '../math/functions.js';
import { lesser } from './stencil.js';
import { STRIDE, TILE_AREA, type Tile } from './tile.js';

/** The red, green, blue and blue-green light that a pigment absorbs at a thickness of 1, as minus the log of what it leaves. */
export type Absorption = [red: number, green: number, blue: number, blueGreen: number];

/** The darkest level that a pigment has, of 255. */
const DARKEST = 7;
/** No paint looks thicker than this. */
const THICKEST = 1.7;
/** How much of the blue-green band shows as green, and as blue. */
const BLUE_GREEN = { green: 0.8, blue: 0.25 };
const STEPS_A_UNIT = 256;
const TRANSMITTED = Float32Array.from({ length: 10 * STEPS_A_UNIT }, (_, step) => exp(-step / STEPS_A_UNIT));

function transmitted(absorbed: number): number {
  return TRANSMITTED[(absorbed * STEPS_A_UNIT + 0.5) | 0];
}

export function absorptionOf(colour: Colour): Absorption {
  const [red, green, blue] = channelsOf(colour).map((level) => -log(Math.max(level, DARKEST) / 255));
  return [red, green, blue, Math.min(green, blue)];
}

/** The paint that lies on a tile. */
export class Pigments {
  /** For each pixel: the paint's thickness, and the sums of its absorption in each band. */
  private readonly layers: Float32Array = new Float32Array(5 * TILE_AREA);

  constructor(
    private readonly tile: Tile,
    private readonly ground: Colour,
  ) {}

  clear(): void {
    this.layers.fill(0);
  }

  add(pixel: number, pigment: Absorption, thickness: number): void {
    const { layers } = this;
    const at = 5 * pixel;
    layers[at] += thickness;
    layers[at + 1] += thickness * pigment[0];
    layers[at + 2] += thickness * pigment[1];
    layers[at + 3] += thickness * pigment[2];
    layers[at + 4] += thickness * pigment[3];
  }

  /** Writes the tile's pixels. Paint settles into the hollows of `tooth` by `granulation`, and all is multiplied by `light`. */
  dry(tooth: Float32Array, granulation: number, light: Float32Array): void {
    const { layers } = this;
    const { pixels } = this.tile;
    const [red, green, blue] = channelsOf(this.ground);
    // A glaze would not show on a dark ground, so there the paint has body.
    const hasBody = isDark(this.ground);
    for (let pixel = STRIDE; pixel < TILE_AREA - STRIDE; pixel++) {
      const at = 5 * pixel;
      const lit = light[pixel];
      if (layers[at] === 0) {
        pixels[4 * pixel] = red * lit;
        pixels[4 * pixel + 1] = green * lit;
        pixels[4 * pixel + 2] = blue * lit;
        continue;
      }
      const settled = layers[at] * (1 - lesser(granulation * tooth[pixel], 0.9));
      const seen = settled / Math.sqrt(1 + settled * settled * (1 / (THICKEST * THICKEST)));
      const depth = (hasBody ? 1 : seen) / layers[at];
      const r = transmitted(layers[at + 1] * depth);
      const g = transmitted(layers[at + 2] * depth);
      const b = transmitted(layers[at + 3] * depth);
      const shared = transmitted(layers[at + 4] * depth) - (g > b ? g : b);
      const bare = hasBody ? transmitted(2 * seen) : 0;
      const body = 255 * (1 - bare);
      pixels[4 * pixel] = lit * (bare * red + (hasBody ? body : red) * r);
      pixels[4 * pixel + 1] = lit * (bare * green + (hasBody ? body : green) * (g + BLUE_GREEN.green * shared));
      pixels[4 * pixel + 2] = lit * (bare * blue + (hasBody ? body : blue) * (b + BLUE_GREEN.blue * shared));
    }
  }
}
