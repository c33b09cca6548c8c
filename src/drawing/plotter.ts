// An SVG for a pen plotter: an Inkscape layer of paths for each pen, and no background. Lengths are in millimetres.
import { toHex } from './colour.js';
import { BLACK, type Colour, type Drawing } from './drawing.js';
import { type Point, distanceBetween } from './lines.js';
import type { Page } from './page.js';
import { inkChooser } from './pens.js';
import { type SvgPieces, lengthWriter, svgStart } from './svg.js';

/** The radius of a dot's stroke, in pen widths. Plotters skip a stroke of no length. */
export const DOT = 1 / 50;
/** Where each pen starts. */
export const HOME: Point = { x: 0, y: 0 };
/** What the estimate of the time assumes: millimetres a second with the pen down and up, and seconds to lift and lower it. */
const PACE = { down: 25, up: 75, lift: 0.3 };

/** What a pen draws without lifting. */
export interface PenPath {
  /** As an SVG path's `d`. */
  data: string;
  start: Point;
  end: Point;
  length: number;
}

/** Turns a drawing into a function that gives a pen's paths in order, or nothing if the pen is unused. */
export type Tracer = (
  drawing: Drawing,
  page: Page,
  tools: { penFor: (colour: Colour) => number; penWidth: number; mm: (length: number) => number },
) => (pen: number) => Iterable<PenPath> | undefined;

export interface Plot {
  trace: Tracer;
  /** Whether its paths have corners, which a pen rounds. */
  hasCorners: boolean;
  /** The number of layers. Those past the last ink are unused. */
  pens: number;
  inks: Colour[];
  penWidth: number;
  /** The paper's colour, which browsers show and plotters ignore. */
  paper?: Colour;
  /** What the file says of itself. */
  description?: string;
}

/** The work of a plot: how often the pen lifts, and how far it goes on the paper and above it. */
export class PlotTally {
  private lifts: number = 0;
  private down: number = 0;
  private up: number = 0;

  add(from: Point, { start, length }: PenPath): void {
    this.lifts++;
    this.down += length;
    this.up += distanceBetween(from, start);
  }

  get summary(): string {
    const { lifts, down, up } = this;
    const minutes = Math.ceil((down / PACE.down + up / PACE.up + lifts * PACE.lift) / 60);
    const time = minutes < 90 ? `${minutes} min` : `${(minutes / 60).toFixed(1)} h`;
    return `${lifts} ${lifts === 1 ? 'lift' : 'lifts'}, ${(down / 1000).toFixed(2)} m with the pen down and ${(up / 1000).toFixed(2)} m up, about ${time}`;
  }
}

/** Each path is added to `tally` as it is written. */
export function* plotterSvg(drawing: Drawing, page: Page, plot: Plot, tally: PlotTally): SvgPieces {
  const { trace, hasCorners, pens, inks, penWidth, paper, description } = plot;
  const pathsOf = trace(drawing, page, { penFor: inkChooser(inks), penWidth, mm: lengthWriter(page, penWidth * DOT) });
  const style = paper === undefined ? '' : ` style="background-color:${toHex(paper)}"`;
  yield svgStart(page, ` xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"${style}`, description);
  for (let pen = 0; pen < pens; pen++) {
    const [ink, paths] = [toHex(inks[pen] ?? BLACK), pathsOf(pen)];
    yield `<g id="pen-${pen + 1}" inkscape:groupmode="layer" inkscape:label="${pen + 1} ${paths ? ink : 'unused'}" fill="none" stroke="${ink}" stroke-width="${penWidth}" stroke-linecap="round"${hasCorners ? ' stroke-linejoin="round"' : ''}>\n`;
    let here = HOME;
    for (const path of paths ?? []) {
      tally.add(here, path);
      here = path.end;
      yield `<path d="${path.data}"/>\n`;
    }
    yield '</g>\n';
  }
}
