// A worker's side of the player: it paints the piece at any stage, with the crab on it.
import type { Drawing } from '../drawing/drawing.js';
import { withLongerSide } from '../drawing/page.js';
import { marksBy } from '../drawing/strokes.js';
import type { Animal } from '../exports/animals/animal.js';
import { crabAtWork } from '../exports/animals/crab.js';
import { Overlay } from '../exports/animals/overlay.js';
import type { Style } from '../media/style.js';
import { type Painted, paint } from '../stage/painter.js';

let held: { drawing: Drawing; style: Style; side: number; crab?: { animal: Animal; overlay: Overlay } };

export const painting = {
  /** Takes the drawing that `show` paints, `side` pixels on its longer side. */
  hold(drawing: Drawing, style: Style, side: number, showsCrab: boolean): void {
    held = { drawing, style, side };
    if (!showsCrab) return;
    const overlay = new Overlay(drawing.bounds, withLongerSide(drawing.bounds, side));
    held.crab = { animal: crabAtWork(drawing), overlay };
  },

  /** The picture when a share of the artist's time has passed. */
  show(share: number): Painted {
    const { drawing, style, side, crab } = held;
    const painted = paint(drawing, style, side, marksBy(drawing.marks, share));
    const { data } = painted.image;
    if (crab) data.set(crab.overlay.show(new Uint8Array(data.buffer), crab.animal.figureAt(share), 1));
    return painted;
  },
};
