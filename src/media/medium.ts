import type { Bounds, Drawing } from '../drawing/drawing.js';
import type { Tile } from './tile.js';

/** What a medium is given besides the drawing. */
export interface Surface {
  /** It is moved over the page, and is where the medium paints. */
  tile: Tile;
  /** The drawing's own, for textures and other chance. */
  seed: number;
  /** The side of a square of the drawing's area, in its units. A medium's lengths are shares of this. */
  side: number;
  /** The ground must be one even colour, as it is about to be made transparent. */
  isPlain: boolean;
}

/** How one drawing is painted: as numbered pieces, such as marks or the segments of strokes. */
export interface Painter {
  pieces: number;
  /** All that a piece can change, shadows included, in the drawing's units. */
  boundsOf(piece: number): Bounds;
  /** The index of the mark with which a piece appears. */
  markOf(piece: number): number;
  /** Fills the tile's pixels, where it now is, with the ground and these pieces, which are in ascending order. */
  paint(pieces: Int32Array): void;
}

/** How marks look. It never moves one, and uses only arithmetic that is the same in every JavaScript engine. */
export interface Medium {
  /** Its ground, as #rrggbb, for a drawing on plain white. */
  ground?: string;
  /** Whether every mark takes the nearest colour of the drawing's palette. */
  keepsToPalette?: boolean;
  /** What an SVG, which has only flat shapes, leaves out. */
  beyondSvg?: string;
  painter(drawing: Drawing, surface: Surface): Painter;
}
