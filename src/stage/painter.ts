// A worker's side of painting. Textured media are too slow for the page's own thread.
import { transfer } from 'comlink';
import type { Drawing } from '../drawing/drawing.js';
import { withLongerSide } from '../drawing/page.js';
import { Easel } from '../media/easel.js';
import type { Style } from '../media/style.js';

export interface Painted {
  image: ImageData;
  /** How many marks it shows. */
  count: number;
}

let standing: { key: string; easel: Easel } | undefined;

/** The first `count` marks, `side` pixels on the longer side, ready to be handed to the page. */
export function paint(
  drawing: Drawing,
  style: Style | undefined,
  side: number,
  count: number = drawing.marks.x.length,
): Painted {
  const size = withLongerSide(drawing.bounds, side);
  const key = JSON.stringify(size);
  if (standing?.key !== key) standing = { key, easel: new Easel(size) };
  const image = new ImageData(size.width, size.height);
  image.data.set(standing.easel.show(drawing, style, count).data);
  return transfer({ image, count }, [image.data.buffer]);
}
