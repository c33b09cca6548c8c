import { toHex } from './colour.js';
import type { Colour, Drawing, Marks } from './drawing.js';
import { type Disc, outlineOf, runsOf } from './outlines.js';
import { type Page, place, withLongerSide } from './page.js';

/** An SVG is made in pieces, so that a large one is never held whole. The closing tag is left for `SVG_END`. */
export type SvgPieces = Generator<string>;

export const SVG_END = '</svg>\n';

/** Writes lengths in millimetres, to a hundred-thousandth of the page or finer, and so that `shortest` is not lost. */
export function lengthWriter({ width, height }: Page, shortest: number = Infinity): (length: number) => number {
  let steps = 1;
  while (steps * Math.max(width, height) < 100_000 || steps * shortest < 1) steps *= 10;
  return (length) => Math.round(length * steps) / steps;
}

/** The opening tag for a page in millimetres, which are also the user unit. */
export function svgStart(page: Page, attributes: string = '', description?: string): string {
  const [width, height] = [page.width, page.height].map(lengthWriter(page));
  const said = description ? `<desc>${description.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</desc>\n` : '';
  return `<svg xmlns="http://www.w3.org/2000/svg"${attributes} width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">\n${said}`;
}

interface PlainOptions {
  /** Leave out the marks that the page crops away. */
  onlyVisible?: boolean;
  isTransparent?: boolean;
  /** Write marks that overlap along a stroke as one path, and stroke after stroke. */
  joinsMarks?: boolean;
  /** What the file says of itself. */
  description?: string;
}

function* eachAlone({ x }: Marks): Generator<number[]> {
  for (let mark = 0; mark < x.length; mark++) yield [mark];
}

/** The drawing as filled shapes, by default a circle a mark in the order they were made, on a page in millimetres. */
export function* plainSvg(
  { bounds, background, blend, marks }: Drawing,
  page: Page,
  { onlyVisible, isTransparent, joinsMarks, description }: PlainOptions = {},
): SvgPieces {
  const { scale, originX, originY, window } = place(bounds, page);
  const mm = lengthWriter(page);
  yield svgStart(page, '', description);
  if (!isTransparent) yield `<rect width="100%" height="100%" fill="${toHex(background)}"/>\n`;
  yield `<clipPath id="window"><rect x="${mm(window.left)}" y="${mm(window.top)}" width="${mm(window.width)}" height="${mm(window.height)}"/></clipPath>\n`;
  yield '<g clip-path="url(#window)">\n';
  // Marks of one colour look the same under either blend, and a blend mode is slow in most viewers.
  const style =
    blend === 'darken' && marks.colour.some((colour) => colour !== marks.colour[0])
      ? ' style="mix-blend-mode:darken"'
      : '';
  const discOf = (i: number): Disc => ({
    x: originX + marks.x[i] * scale,
    y: originY + marks.y[i] * scale,
    radius: marks.radius[i] * scale,
    colour: marks.colour[i],
  });
  const isVisible = ({ x, y, radius }: Disc): boolean =>
    Math.max(window.left - x, x - window.left - window.width, window.top - y, y - window.top - window.height) < radius;
  const fill = (colour: Colour, opacity: number): string =>
    `fill="${toHex(colour)}"${opacity < 0.9995 ? ` fill-opacity="${opacity.toFixed(3)}"` : ''}${style}`;
  for (const run of joinsMarks ? runsOf(marks) : eachAlone(marks)) {
    const discs = run.map(discOf);
    if (discs.length > 1 && (!onlyVisible || discs.every(isVisible))) {
      const { data, opacity } = outlineOf(discs, mm);
      yield `<path d="${data}" ${fill(discs[0].colour, opacity)}/>\n`;
      continue;
    }
    for (const { x, y, radius, colour } of onlyVisible ? discs.filter(isVisible) : discs) {
      yield `<circle cx="${mm(x)}" cy="${mm(y)}" r="${mm(radius)}" ${fill(colour, (colour & 255) / 255)}/>\n`;
    }
  }
  yield '</g>\n';
}

/** The drawing as an SVG document, on a page in millimetres. A single number is its longer side. */
export function toSvg(drawing: Drawing, page: Page | number = 200): string {
  return [...plainSvg(drawing, typeof page === 'number' ? withLongerSide(drawing.bounds, page) : page), SVG_END].join(
    '',
  );
}
