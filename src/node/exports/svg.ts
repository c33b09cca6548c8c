import { writeFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { SVG_END, type SvgPieces, plainSvg } from '../../drawing/svg.js';
import type { Artwork } from '../../recipe/draw.js';
import { readBytes } from '../files.js';
import type { Layout } from './layout.js';
import type { ExportSettings } from './settings.js';
import { STAMP_TAG, type Stamp, readStamp, stampElement } from './stamp.js';

const CHUNK = 1 << 16;
const METADATA = '<metadata>';
const CARRIAGE_RETURN = 13;

/** The pieces in chunks worth a write, and last a stamp that vouches for all before it. */
function* stamped(pieces: SvgPieces, artwork: Artwork, layout: Layout): Generator<string> {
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
  yield `${chunk}${stampElement(artwork, layout, crc32(chunk, content))}</metadata>\n${SVG_END}`;
}

export async function writeSvg(
  artwork: Artwork,
  path: string,
  layout: Layout,
  { pens, penWidth }: ExportSettings,
): Promise<void> {
  const pieces =
    (pens ?? penWidth)
      ? (await import('../../drawing/plotter.js')).plotterSvg(artwork.drawing, layout, pens ?? 1, penWidth ?? 0.3)
      : plainSvg(artwork.drawing, layout);
  await writeFile(path, stamped(pieces, artwork, layout));
}

/** An SVG's stamp, and the CRC-32 of its text as it now is. Other line ends, or a prolog, are no change. */
export async function readSvgStamp(path: string): Promise<{ stamp: Stamp; content: number }> {
  const bytes = await readBytes(path);
  const stamp = readStamp(bytes, path);
  const text = bytes.subarray(bytes.indexOf('<svg'), bytes.lastIndexOf(STAMP_TAG));
  return {
    stamp,
    content: crc32(text.includes(CARRIAGE_RETURN) ? text.filter((byte) => byte !== CARRIAGE_RETURN) : text),
  };
}
