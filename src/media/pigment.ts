// Translucent paint. Light is followed in four bands: red, green, blue, and the blue-green that yellow and blue pigments both
// let through, which is why they mix to green. As in Kubelka and Munk's theory, thick paint tends to the colour of its
// mixture and not to black.
import { channelsOf, isDark } from '../drawing/colour.js';
import type { Colour } from '../drawing/drawing.js';
import { log } from '../math/functions.js';
import type { Paper } from './paper.js';
import type { Tile } from './tile.js';

/** The darkest level that a pigment has, of 255. */
const DARKEST = 7;

/** The paint that lies on a tile. kernels/assembly/pigment.ts has its layout. */
export class Pigments {
  readonly paint: Float32Array;
  private readonly pigment: Float32Array;

  constructor(
    private readonly tile: Tile,
    private readonly ground: Colour,
  ) {
    [this.paint, this.pigment] = [tile.field(5), tile.field()];
  }

  /** A pointer to what a colour absorbs in each band at a thickness of 1: minus the log of what it leaves. It lasts until the next call. */
  grind(colour: Colour): number {
    const [red, green, blue] = channelsOf(colour).map((level) => -log(Math.max(level, DARKEST) / 255));
    this.pigment.set([red, green, blue, Math.min(green, blue)]);
    return this.pigment.byteOffset;
  }

  /** Writes the tile's pixels, and clears the paint. A glaze would not show on a dark ground, so there the paint has body. */
  dry({ tooth, light }: Paper, granulation: number): void {
    const { tile, paint, ground } = this;
    const fields = [tile.pixels.byteOffset, paint.byteOffset, tooth.byteOffset, light.byteOffset] as const;
    tile.kernels.dryPigment(...fields, granulation, ...channelsOf(ground), isDark(ground));
    paint.fill(0);
  }
}
