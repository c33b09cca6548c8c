import { writeFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { SVG_END, type SvgPieces, plainSvg } from '../drawing/svg.js';
import { plotterOfFormat1 } from '../migrations/stamp.js';
import type { Artwork } from '../recipe/draw.js';
import { pictureOf } from '../recipe/picture.js';
import { readBytes } from '../files/files.js';
import type { Layout } from './layout.js';
import type { ExportSettings } from './settings.js';
import { type Plotter, STAMP_TAG, type Stamp, readStamp, stampElement } from './stamp.js';

const CHUNK = 1 << 16;
const METADATA = '<metadata>';
const CARRIAGE_RETURN = 13;
const PEN_WIDTH = 0.3;
/** All that an export has from its stamp on. */
const ENDING = /^<[^<]*<\/bowerbird:stamp>\s*<\/metadata>\s*<\/svg>/;

/** The pieces in chunks worth a write, and last a stamp that vouches for all before it. */
function* stamped(pieces: SvgPieces, stampFor: (content: number) => string): Generator<string> {
  let content = 0;
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK) continue;
    content = crc32(chunk, content);
    yield chunk;
    chunk = '';
  }
  chunk += METADATA;
  yield `${chunk}${stampFor(crc32(chunk, content))}</metadata>\n${SVG_END}`;
}

/** The pens that the settings ask for. What they leave open stays as in the plot that is being made again. */
function plotterFor({ pens, penWidth }: ExportSettings, earlier?: Plotter): Plotter | undefined {
  if (pens === 0 || !(pens ?? penWidth ?? earlier)) return undefined;
  return { pens: pens ?? earlier?.pens ?? 1, penWidth: penWidth ?? earlier?.penWidth ?? PEN_WIDTH };
}

export async function writeSvg(
  artwork: Artwork & { plotter?: Plotter },
  path: string,
  layout: Layout,
  settings: ExportSettings,
): Promise<void> {
  const { recipe, drawing } = artwork;
  const plotter = plotterFor(settings, artwork.plotter);
  // Marks beyond the page would give away the parts of a photo that were cropped.
  const pieces = plotter
    ? (await import('../drawing/plotter.js')).plotterSvg(drawing, layout, plotter.pens, plotter.penWidth)
    : plainSvg(drawing, layout, { onlyVisible: pictureOf(recipe) !== undefined });
  await writeFile(
    path,
    stamped(pieces, (content) => stampElement(artwork, settings, { layout, plotter, content })),
  );
}

/** An SVG's stamp, and the CRC-32 of its text as it now is. Other line ends, or a prolog, are no change. */
export async function readSvgStamp(path: string): Promise<{ stamp: Stamp; content: number }> {
  const bytes = await readBytes(path);
  const stamp = readStamp(bytes, path);
  const stampAt = bytes.lastIndexOf(STAMP_TAG);
  // Editors add shapes at the end, after the stamp. Then that text counts too.
  const end = ENDING.test(bytes.toString('latin1', stampAt)) ? stampAt : bytes.length;
  const text = bytes.subarray(bytes.indexOf('<svg'), end);
  return {
    stamp:
      stamp.format === 1
        ? {
            ...stamp,
            plotter: plotterOfFormat1(text.subarray(text.lastIndexOf('<g id="pen-')).toString('utf8', 0, 200)),
          }
        : stamp,
    content: crc32(text.includes(CARRIAGE_RETURN) ? text.filter((byte) => byte !== CARRIAGE_RETURN) : text),
  };
}
