import * as Plot from '@observablehq/plot';

/** The first six are Okabe and Ito's, which stay apart under the common kinds of colour blindness. */
export const COLOURS: readonly string[] = [
  '#0072b2',
  '#d55e00',
  '#009e73',
  '#cc79a7',
  '#e69f00',
  '#56b4e9',
  '#555555',
  '#6a3d9a',
];

const LINE_HEIGHT = 17;
/** A generous width for a letter of the key. */
const LETTER = 7.6;

export function colourAt(index: number): string {
  return COLOURS[index % COLOURS.length];
}

export interface Frame {
  title: string;
  width?: number;
  /** Below the title and key. */
  height?: number;
  /** Names, each written in its colour. */
  key: [name: string, colour: string][];
  x: Plot.ScaleOptions;
  y: Plot.ScaleOptions;
  marks: Plot.Markish[];
}

/** The key in rows, each name with the characters to its left. */
function layOutKey(
  key: Frame['key'],
  letters: number,
): { text: string; colour: string; row: number; column: number }[] {
  let [row, column] = [0, 0];
  return key.map(([name, colour]) => {
    const text = `● ${name.length > letters ? `${name.slice(0, letters)}…` : name}`;
    if (column > 0 && column + text.length > letters) [row, column] = [row + 1, 0];
    column += text.length + 3;
    return { text, colour, row, column: column - text.length - 3 };
  });
}

/** A chart as an SVG element that stands alone, with its title and key. In Node, pass a document from `linkedom`. */
export function drawFrame({ title, width = 640, height = 350, key, x, y, marks }: Frame, document: Document): Element {
  const entries = layOutKey(key, Math.floor(width / LETTER) - 8);
  const top = 52 + LINE_HEIGHT * ((entries.at(-1)?.row ?? 0) + 1);
  const corner = { frameAnchor: 'top-left', dx: -52 } as const;
  const figure = Plot.plot({
    document,
    width,
    height: height + top,
    marginTop: top,
    marginLeft: 68,
    marginBottom: 46,
    x: { labelAnchor: 'center', labelArrow: false, labelOffset: 38, ...x },
    y: { grid: true, labelAnchor: 'center', labelArrow: false, labelOffset: 60, ...y },
    marks: [
      ...marks,
      Plot.text([title], { ...corner, dy: 12 - top, fontSize: 16, fontWeight: 'bold' }),
      entries.map(({ text, colour, row, column }) =>
        Plot.text([text], {
          ...corner,
          dx: corner.dx + LETTER * column,
          dy: 38 - top + LINE_HEIGHT * row,
          fill: colour,
          fontSize: 13,
        }),
      ),
    ],
  });
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    color: '#222',
    'font-size': '12',
    role: 'img',
    'aria-label': title,
  };
  for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
  // Plot labels its groups, which is not allowed within an image.
  for (const group of Array.from(figure.querySelectorAll('g[aria-label]'))) group.removeAttribute('aria-label');
  figure.insertAdjacentHTML('afterbegin', '<rect width="100%" height="100%" fill="white"></rect>');
  return figure;
}
