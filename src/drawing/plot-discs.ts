// A plot that fills each mark with a spiral.
import { place } from './page.js';
import { DOT, type PenPath, type Tracer } from './plotter.js';

/** The Hilbert curve has this many cells a side. With a mark's index, a place on it fills a double exactly. */
const CURVE_SIDE = 1 << 14;
const INDICES = 1 << 25;

/** How far along a Hilbert curve a cell lies. Marks that are near on it are near on the page, which keeps travel short. */
function hilbertPlace(x: number, y: number): number {
  let place = 0;
  for (let half = CURVE_SIDE >> 1; half > 0; half >>= 1) {
    const [right, lower] = [x & half ? 1 : 0, y & half ? 1 : 0];
    place += half * half * ((3 * right) ^ lower);
    if (!lower) [x, y] = right ? [~y, ~x] : [y, x];
  }
  return place;
}

/** A stroke that fills a disc: half circles that widen by at most a pen's width each turn, then the whole rim. */
function spiral(x: number, y: number, radius: number, penWidth: number, mm: (length: number) => number): PenPath {
  // A disc no wider than the pen is a dot.
  const rim = Math.max(radius - penWidth / 2, penWidth * DOT);
  const halfTurns = rim <= penWidth / 2 ? 0 : Math.ceil((2 * rim) / penWidth);
  const reach = (halfTurn: number): number => (halfTurn >= halfTurns ? rim : (rim * halfTurn) / halfTurns);
  let path = `M${mm(x + reach(0))} ${mm(y)}`;
  let [end, length] = [x + reach(0), 0];
  for (let halfTurn = 1; halfTurn <= halfTurns + 2; halfTurn++) {
    const bend = mm((reach(halfTurn - 1) + reach(halfTurn)) / 2);
    const across = halfTurn % 2 ? -2 * bend : 2 * bend;
    path += `a${bend} ${bend} 0 0 1 ${across} 0`;
    end += across;
    length += Math.PI * bend;
  }
  return { data: path, start: { x: x + reach(0), y }, end: { x: end, y }, length };
}

export const traceDiscs: Tracer = ({ bounds, marks }, page, { penFor, penWidth, mm }) => {
  const { scale, originX, originY, window } = place(bounds, page);
  const centreOf = (i: number): number[] => [originX + marks.x[i] * scale, originY + marks.y[i] * scale];
  // Plotters know no clipping, so a mark is shrunk to fit the window, and left out if its centre is beyond it.
  const roomAt = (x: number, y: number): number =>
    Math.min(x - window.left, window.left + window.width - x, y - window.top, window.top + window.height - y);

  const tours: number[][] = [];
  const cells = (CURVE_SIDE - 1) / Math.max(page.width, page.height);
  marks.colour.forEach((colour, i) => {
    const [x, y] = centreOf(i);
    if (roomAt(x, y) >= penWidth / 2) {
      (tours[penFor(colour)] ??= []).push(hilbertPlace(x * cells, y * cells) * INDICES + i);
    }
  });

  function* spirals(tour: number[]): Generator<PenPath> {
    for (const stop of Float64Array.from(tour).sort()) {
      const [x, y] = centreOf(stop % INDICES);
      yield spiral(x, y, Math.min(marks.radius[stop % INDICES] * scale, roomAt(x, y)), penWidth, mm);
    }
  }
  return (pen) => tours[pen] && spirals(tours[pen]);
};
