import type { Surface } from './medium.js';
import type { Octave, Tile } from './tile.js';

/** A kind of paper. Sizes are shares of the drawing's side. */
export interface PaperKind {
  /** The bumps of its surface. */
  tooth: Octave[];
  /** How strongly they are lit from the top left, and how much its colour is clouded. */
  relief: number;
  mottle: number;
}

export const COLD_PRESSED: PaperKind = {
  tooth: [
    { size: 1 / 190, strength: 0.5 },
    { size: 1 / 370, strength: 0.7, stretch: 1.2 },
    { size: 1 / 900, strength: 0.45 },
    { size: 1 / 2000, strength: 0.3 },
  ],
  relief: 0.013,
  mottle: 0.003,
};

export const RICE_PAPER: PaperKind = {
  tooth: [
    { size: 1 / 260, strength: 0.4, stretch: 1.5 },
    { size: 1 / 560, strength: 0.65, stretch: 0.8 },
    { size: 1 / 1300, strength: 0.6, stretch: 1.4 },
  ],
  relief: 0.009,
  mottle: 0.005,
};

export const SMOOTH_PAPER: PaperKind = {
  tooth: [
    { size: 1 / 420, strength: 0.5 },
    { size: 1 / 1100, strength: 0.8 },
  ],
  relief: 0.006,
  mottle: 0.002,
};

/** Octaves whose sizes are shares of the drawing's side, in the drawing's units. */
export function scaled(octaves: Octave[], side: number): Octave[] {
  return octaves.map((octave) => ({ ...octave, size: octave.size * side }));
}

export class Paper {
  /** Its height at each pixel, with a standard deviation of about 1 in a print. */
  readonly tooth: Float32Array;
  /** What its colour is multiplied by at each pixel. */
  readonly light: Float32Array;
  /** The share of the tooth that is too fine for these pixels. A threshold on the tooth must be that much softer. */
  readonly blur: number;
  private readonly tile: Tile;
  private readonly octaves: Octave[];

  constructor(
    private readonly kind: PaperKind,
    private readonly surface: Surface,
  ) {
    const tile = (this.tile = surface.tile);
    [this.tooth, this.light] = [tile.field(), tile.field().fill(1)];
    this.octaves = scaled(kind.tooth, surface.side);
    this.blur = this.octaves.reduce((lost, { size, strength }) => lost + strength * (1 - tile.sharpness(size)), 0);
  }

  /** Works out the paper where the tile now is. */
  lay(): void {
    const { tile, tooth, light, kind } = this;
    const { side, seed, isPlain } = this.surface;
    tile.texture(tooth, this.octaves, seed);
    if (isPlain) return;
    tile.texture(
      light,
      [
        { size: side / 9, strength: kind.mottle },
        { size: side / 70, strength: kind.mottle },
      ],
      seed + 1,
    );
    const slope = kind.relief * Math.max(0.3, this.octaves[1].size * tile.placement.scale * 0.11);
    tile.kernels.embossPaper(light.byteOffset, tooth.byteOffset, slope);
  }
}
