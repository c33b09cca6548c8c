// Which pens an SVG is plotted with, if any.
import { fromHex } from '../drawing/colour.js';
import type { Drawing } from '../drawing/drawing.js';
import { choosePens } from '../drawing/pens.js';
import { traceDiscs } from '../drawing/plot-discs.js';
import { traceLines } from '../drawing/plot-lines.js';
import type { Plot } from '../drawing/plotter.js';
import { NO_GROUND, type Style } from '../media/style.js';
import { InputError } from '../settings/errors.js';
import { type ExportSettings, MOST_PENS } from './settings.js';
import type { Plotter } from './stamp.js';

const PEN_WIDTH = 0.3;
/** For lines in a photo's colours, which have no palette. */
const PHOTO_PENS = 6;

/** The pens that the settings ask for. What they leave open stays as in the plot that is being made again. */
export function plotterFor({ pens, penWidth }: ExportSettings, style: Style, earlier?: Plotter): Plotter | undefined {
  if (pens === 0 && style.medium === 'line') {
    throw new InputError('"pens" is 0, but the medium line needs a pen; for plain shapes, give --medium flat.');
  }
  if (pens === 0 || !(pens ?? penWidth ?? earlier)) return undefined;
  const inks = pens === undefined && !style.inks && style.medium !== 'line' ? earlier?.inks : undefined;
  return { pens: pens ?? earlier?.pens, penWidth: penWidth ?? earlier?.penWidth ?? PEN_WIDTH, inks };
}

/** The plot of a drawing that is in its style already. The medium line is plotted even if no pens were asked for. */
export function plotFor(drawing: Drawing, { medium, ground }: Style, plotter?: Plotter): Plot | undefined {
  const isLine = medium === 'line';
  if (!isLine && !plotter) return undefined;
  const most = plotter?.pens ?? (!isLine ? 1 : drawing.palette ? MOST_PENS : PHOTO_PENS);
  const inks = plotter?.inks?.map(fromHex) ?? choosePens(drawing, most);
  return {
    trace: isLine ? traceLines : traceDiscs,
    hasCorners: isLine,
    pens: plotter?.pens ?? Math.max(inks.length, 1),
    inks,
    penWidth: plotter?.penWidth ?? PEN_WIDTH,
    paper: (isLine || ground) && ground !== NO_GROUND ? drawing.background : undefined,
  };
}
