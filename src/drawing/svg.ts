import { toHex } from './colour.js';
import type { Drawing } from './drawing.js';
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
export function svgStart(page: Page, attributes: string = ''): string {
  const [width, height] = [page.width, page.height].map(lengthWriter(page));
  return `<svg xmlns="http://www.w3.org/2000/svg"${attributes} width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">\n`;
}

/** The drawing as filled circles in the order they were made, on a page in millimetres. `onlyVisible` leaves out those that the page crops away. */
export function* plainSvg(
  { bounds, background, blend, marks }: Drawing,
  page: Page,
  { onlyVisible = false }: { onlyVisible?: boolean } = {},
): SvgPieces {
  const { scale, originX, originY, window } = place(bounds, page);
  const mm = lengthWriter(page);
  yield svgStart(page);
  yield `<rect width="100%" height="100%" fill="${toHex(background)}"/>\n`;
  yield `<clipPath id="window"><rect x="${mm(window.left)}" y="${mm(window.top)}" width="${mm(window.width)}" height="${mm(window.height)}"/></clipPath>\n`;
  yield '<g clip-path="url(#window)">\n';
  // Marks of one colour look the same under either blend, and a blend mode is slow in most viewers.
  const style =
    blend === 'darken' && marks.colour.some((colour) => colour !== marks.colour[0])
      ? ' style="mix-blend-mode:darken"'
      : '';
  for (let i = 0; i < marks.x.length; i++) {
    const [x, y, radius] = [originX + marks.x[i] * scale, originY + marks.y[i] * scale, marks.radius[i] * scale];
    const beyond = Math.max(
      window.left - x,
      x - window.left - window.width,
      window.top - y,
      y - window.top - window.height,
    );
    if (onlyVisible && beyond >= radius) continue;
    const alpha = marks.colour[i] & 255;
    const opacity = alpha < 255 ? ` fill-opacity="${(alpha / 255).toFixed(3)}"` : '';
    yield `<circle cx="${mm(x)}" cy="${mm(y)}" r="${mm(radius)}" fill="${toHex(marks.colour[i])}"${opacity}${style}/>\n`;
  }
  yield '</g>\n';
}

/** The drawing as an SVG document, on a page in millimetres. A single number is its longer side. */
export function toSvg(drawing: Drawing, page: Page | number = 200): string {
  return [...plainSvg(drawing, typeof page === 'number' ? withLongerSide(drawing.bounds, page) : page), SVG_END].join(
    '',
  );
}
