import { type Bounds, BLACK, type Drawing, WHITE } from '../drawing/drawing.js';
import { type Page, place } from '../drawing/page.js';
import type { Pixels } from '../drawing/raster.js';
import { clamp } from '../math/functions.js';
import { Random } from '../math/random.js';
import { MEDIA } from './media.js';
import type { Painter } from './medium.js';
import { NO_GROUND, type Style, restyle } from './style.js';
import { HALO, STRIDE, TILE_SIDE, Tile } from './tile.js';

const NO_PIECES = new Int32Array(0);
/** A piece may reach this many pixels past its bounds, by antialiasing and through the halo. */
const SPILL = 2 + HALO;

/** Whole pixels, from `left` and `top` up to `right` and `bottom`. */
type Area = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** Turns a pixel painted on white, and the same on black, into one with the alpha that gives both. */
function lift(onWhite: Uint8ClampedArray, onBlack: Uint8ClampedArray): void {
  for (let at = 0; at < onWhite.length; at += 4) {
    let clear = 255;
    for (let channel = at; channel < at + 3; channel++) clear = Math.min(clear, onWhite[channel] - onBlack[channel]);
    const alpha = 255 - Math.max(clear, 0);
    for (let channel = at; channel < at + 3; channel++) {
      onWhite[channel] = (255 * (onWhite[channel] - 255 + alpha)) / alpha;
    }
    onWhite[at + 3] = alpha;
  }
}

/** Opaque flat discs need no tiles: it is quicker to add each to what is there. */
export function needsTiles({ medium = 'flat', ground }: Style): boolean {
  return medium !== 'flat' || ground === NO_GROUND;
}

/** One drawing in one style on one page, which it paints tile by tile. */
export class Tiling {
  private readonly tile: Tile;
  private readonly painter: Painter;
  /** For a transparent ground, `painter` paints on white and this on black. */
  private readonly onBlack: Painter | undefined;
  /** The part of the page in which marks show. */
  private readonly window: Area;
  private readonly columns: number;
  /** For each tile, row by row, the pieces that reach it. */
  private readonly pieces: Int32Array[];

  constructor(
    given: Drawing,
    style: Style,
    page: Page,
    private readonly pixels: Pixels,
  ) {
    const drawing = restyle(given, style);
    const [medium, isTransparent] = [MEDIA[style.medium ?? 'flat'], style.ground === NO_GROUND];
    const { bounds, marks } = drawing;
    const placement = place(bounds, page);
    const [left, top] = [Math.floor(placement.window.left + 0.49), Math.floor(placement.window.top + 0.49)];
    this.window = { left, top, right: page.width - left, bottom: page.height - top };
    this.tile = new Tile(placement);
    const seed = Random.of('texture', marks.x[0], marks.y[0]).integer(0, 1e9);
    const surface = { tile: this.tile, seed, side: Math.sqrt(bounds.width * bounds.height), isPlain: isTransparent };
    this.painter = medium.painter(isTransparent ? { ...drawing, background: WHITE } : drawing, surface);
    this.onBlack = isTransparent ? medium.painter({ ...drawing, background: BLACK }, surface) : undefined;
    this.columns = Math.ceil(page.width / TILE_SIDE);
    this.pieces = this.sortIntoTiles(this.columns * Math.ceil(page.height / TILE_SIDE));
  }

  /** Paints the first `count` marks. If the pixels show `shown` marks already, it paints only the tiles that differ. */
  paint(count: number, shown?: number): void {
    const { painter } = this;
    const isNew = (piece: number): boolean => painter.markOf(piece) < count !== painter.markOf(piece) < shown!;
    this.pieces.forEach((all, index) => {
      if (shown === undefined || all.some(isNew)) this.paintTile(index, count);
    });
  }

  /** Paints the whole drawing in each tile that `next` numbers, until it is past the last. So several threads can share a page. */
  paintSome(next: () => number): void {
    for (let index = next(); index < this.pieces.length; index = next()) this.paintTile(index, Infinity);
  }

  private paintTile(index: number, count: number): void {
    const { painter, window } = this;
    const [left, top] = [(index % this.columns) * TILE_SIDE, Math.floor(index / this.columns) * TILE_SIDE];
    const whole = {
      left,
      top,
      right: Math.min(left + TILE_SIDE, this.pixels.width),
      bottom: Math.min(top + TILE_SIDE, this.pixels.height),
    };
    const inner = {
      left: Math.max(left, window.left),
      top: Math.max(top, window.top),
      right: Math.min(whole.right, window.right),
      bottom: Math.min(whole.bottom, window.bottom),
    };
    Object.assign(this.tile, { left: left - HALO, top: top - HALO });
    const hasMargin = inner.right - inner.left < whole.right - left || inner.bottom - inner.top < whole.bottom - top;
    if (hasMargin) this.paintArea(whole, NO_PIECES);
    this.paintArea(
      inner,
      this.pieces[index].filter((piece) => painter.markOf(piece) < count),
    );
  }

  private paintArea({ left, top, right, bottom }: Area, pieces: Int32Array): void {
    if (left >= right || top >= bottom) return;
    const { tile, pixels } = this;
    this.onBlack?.paint(pieces);
    const dark = this.onBlack && tile.pixels.slice();
    this.painter.paint(pieces);
    const painted = dark ? tile.pixels.slice() : tile.pixels;
    if (dark) lift(painted, dark);
    for (let row = top; row < bottom; row++) {
      const start = 4 * ((row - tile.top) * STRIDE + left - tile.left);
      pixels.data.set(painted.subarray(start, start + 4 * (right - left)), 4 * (row * pixels.width + left));
    }
  }

  private forEachTileUnder({ left, top, width, height }: Bounds, visit: (index: number) => void): void {
    const { scale, originX, originY } = this.tile.placement;
    const { window } = this;
    const [x, y] = [originX + left * scale - SPILL, originY + top * scale - SPILL];
    const [right, bottom] = [x + width * scale + 2 * SPILL, y + height * scale + 2 * SPILL];
    if (!(right > window.left && x < window.right && bottom > window.top && y < window.bottom)) return;
    const tileAt = (pixel: number, end: number): number => Math.floor(clamp(pixel, 0, end - 1) / TILE_SIDE);
    for (let row = tileAt(y, window.bottom); row <= tileAt(bottom, window.bottom); row++) {
      for (let column = tileAt(x, window.right); column <= tileAt(right, window.right); column++) {
        visit(row * this.columns + column);
      }
    }
  }

  private sortIntoTiles(tiles: number): Int32Array[] {
    const { painter } = this;
    const counts = new Int32Array(tiles);
    for (let piece = 0; piece < painter.pieces; piece++) {
      this.forEachTileUnder(painter.boundsOf(piece), (tile) => counts[tile]++);
    }
    const lists = Array.from(counts, (count) => new Int32Array(count));
    for (let piece = painter.pieces - 1; piece >= 0; piece--) {
      this.forEachTileUnder(painter.boundsOf(piece), (tile) => (lists[tile][--counts[tile]] = piece));
    }
    return lists;
  }
}
