// The picture that a creature is to paint, and how much of it is painted. Both are kept as densities, which add up as
// translucent strokes are laid on each other. It is the creature's own reckoning, and no medium has a say in it.
import type { Bounds } from '../../drawing/drawing.js';
import { type Size, withLongerSide } from '../../drawing/page.js';
import { PHOTO_SIDE, type Photo } from '../../drawing/photo.js';
import { exp } from '../../math/functions.js';
import { Contours } from './contours.js';
import { densitiesOf } from './tones.js';

/** Red, green and blue, each as minus the log of the light that is left. */
export type Densities = [number, number, number];

/** As for real pigment, no paint looks thicker than this. */
const THICKEST = 1.7;
/** A brush reads the canvas at its middle, and at these points of its rim. */
const TAPS = [0, 0, 0.75, 0, -0.75, 0, 0, 0.75, 0, -0.75];
const STEPS_A_UNIT = 128;
const LIGHTNESS = Float32Array.from({ length: 12 * STEPS_A_UNIT }, (_, step) => exp(-step / STEPS_A_UNIT));

export function lightnessAt(density: number): number {
  return LIGHTNESS[(density * STEPS_A_UNIT + 0.5) | 0] ?? 0;
}

export function greyOf(red: number, green: number, blue: number): number {
  return 0.25 * red + 0.65 * green + 0.1 * blue;
}

/** The share of its density that paint of this thickness shows. */
export function shownAt(thickness: number): number {
  return 1 / Math.sqrt(1 + (thickness * thickness) / (THICKEST * THICKEST));
}

/** Means over a brush's footprint. */
export class Reading {
  readonly wanted: Densities = [0, 0, 0];
  /** The sums of what has been laid, before `shownAt`. */
  readonly laid: Densities = [0, 0, 0];
  thickness: number = 0;
  /** The picture's lightness, its lightest point's, and the canvas's, from 0 to 1. */
  lightness: number = 0;
  lightest: number = 0;
  painted: number = 0;
}

export class Subject {
  private readonly grid: Size;
  private readonly cellsAUnit: number;
  /** Four floats a cell: red, green and blue, and then for `wanted` the lightness, and for `laid` the thickness. */
  private readonly wanted: Float32Array;
  private readonly laid: Float32Array;
  private readonly contours: Contours;
  private readonly reading: Reading = new Reading();

  constructor(
    photo: Photo,
    readonly bounds: Bounds,
  ) {
    this.grid = withLongerSide(bounds, PHOTO_SIDE);
    this.cellsAUnit = PHOTO_SIDE / Math.max(bounds.width, bounds.height);
    const wanted = (this.wanted = densitiesOf(photo, this.grid));
    const lightness = new Float32Array(wanted.length / 4);
    for (let cell = 0; cell < lightness.length; cell++) {
      lightness[cell] = wanted[4 * cell + 3] = lightnessAt(wanted[4 * cell + 3]);
    }
    this.laid = new Float32Array(wanted.length);
    this.contours = new Contours(lightness, this.grid);
  }

  /** The picture and the canvas under a brush. The reading is used again by the next call. */
  read(x: number, y: number, radius: number): Reading {
    const { wanted, laid, reading } = this;
    const reach = Math.max(radius, 1 / this.cellsAUnit);
    const share = 2 / TAPS.length;
    reading.thickness = reading.lightness = reading.lightest = reading.painted = 0;
    for (let band = 0; band < 3; band++) reading.wanted[band] = reading.laid[band] = 0;
    for (let tap = 0; tap < TAPS.length; tap += 2) {
      const at = 4 * (this.rowAt(y + reach * TAPS[tap + 1]) * this.grid.width + this.columnAt(x + reach * TAPS[tap]));
      for (let band = 0; band < 3; band++) {
        reading.wanted[band] += share * wanted[at + band];
        reading.laid[band] += share * laid[at + band];
      }
      reading.thickness += share * laid[at + 3];
      reading.lightness += share * wanted[at + 3];
      reading.painted += share * this.paintedAt(at);
      if (wanted[at + 3] > reading.lightest) reading.lightest = wanted[at + 3];
    }
    return reading;
  }

  /** How much lighter the canvas is than the picture at one point, or 0. */
  shortfall(x: number, y: number): number {
    const at = 4 * (this.rowAt(y) * this.grid.width + this.columnAt(x));
    return Math.max(0, this.paintedAt(at) - this.wanted[at + 3]);
  }

  /** How well a heading of length 1 follows the picture's contours at a place: 1 along them, and 0 across. */
  agreement(x: number, y: number, headingX: number, headingY: number): number {
    return this.contours.agreement(this.columnAt(x), this.rowAt(y), headingX, headingY);
  }

  /** Takes in paint that covers `area`, spread over a disc. Opaque paint has no thickness. */
  lay(x: number, y: number, radius: number, area: number, densities: Densities, thickness: number): void {
    const { laid, grid, cellsAUnit, bounds } = this;
    const [column, row] = [(x - bounds.left) * cellsAUnit - 0.5, (y - bounds.top) * cellsAUnit - 0.5];
    const cells = Math.max(radius * cellsAUnit, 0.65);
    const strength = (area * cellsAUnit * cellsAUnit) / (Math.PI * (cells * cells + 1 / 12));
    const [left, right] = [
      Math.max(Math.ceil(column - cells - 0.5), 0),
      Math.min(column + cells + 0.5, grid.width - 1),
    ];
    for (let j = Math.max(Math.ceil(row - cells - 0.5), 0); j <= Math.min(row + cells + 0.5, grid.height - 1); j++) {
      for (let i = left; i <= right; i++) {
        const depth = cells + 0.5 - Math.sqrt((i - column) * (i - column) + (j - row) * (j - row));
        if (depth <= 0) continue;
        const [at, cover] = [4 * (j * grid.width + i), strength * (depth < 1 ? depth : 1)];
        for (let band = 0; band < 3; band++) laid[at + band] += cover * densities[band];
        laid[at + 3] += cover * thickness;
      }
    }
  }

  private paintedAt(at: number): number {
    const { laid } = this;
    return lightnessAt(greyOf(laid[at], laid[at + 1], laid[at + 2]) * shownAt(laid[at + 3]));
  }

  private columnAt(x: number): number {
    const column = ((x - this.bounds.left) * this.cellsAUnit) | 0;
    return column < 0 ? 0 : column < this.grid.width ? column : this.grid.width - 1;
  }

  private rowAt(y: number): number {
    const row = ((y - this.bounds.top) * this.cellsAUnit) | 0;
    return row < 0 ? 0 : row < this.grid.height ? row : this.grid.height - 1;
  }
}
