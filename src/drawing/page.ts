import type { Bounds } from './drawing.js';

export interface Size {
  width: number;
  height: number;
}

/** What a drawing is laid out on, in any one unit. */
export interface Page extends Size {
  /** Bare background on every side. */
  margin?: number;
  /** Where the aspects differ: show the whole drawing (the default), or fill the page and crop. */
  fit?: 'contain' | 'cover';
}

/** A point (x, y) of a drawing lands at (originX + x scale, originY + y scale), and shows only within `window`. */
export interface Placement {
  scale: number;
  originX: number;
  originY: number;
  window: Bounds;
}

/** Centres a drawing's bounds on a page. */
export function place(bounds: Bounds, { width, height, margin = 0, fit = 'contain' }: Page): Placement {
  const room = { width: width - 2 * margin, height: height - 2 * margin };
  const scale = (fit === 'cover' ? Math.max : Math.min)(room.width / bounds.width, room.height / bounds.height);
  const shown = {
    width: Math.min(room.width, bounds.width * scale),
    height: Math.min(room.height, bounds.height * scale),
  };
  return {
    scale,
    originX: width / 2 - (bounds.left + bounds.width / 2) * scale,
    originY: height / 2 - (bounds.top + bounds.height / 2) * scale,
    window: { left: (width - shown.width) / 2, top: (height - shown.height) / 2, ...shown },
  };
}

/** The whole pixels of the same aspect whose longer side is `side`. */
export function withLongerSide({ width, height }: Size, side: number): Size {
  const scale = side / Math.max(width, height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** The same, but never larger than it was. */
export function shrunkToFit(size: Size, side: number): Size {
  return withLongerSide(size, Math.min(side, Math.max(size.width, size.height)));
}
