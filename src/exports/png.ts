import { crc32 } from 'node:zlib';
import { LONGEST_SIDE } from '../drawing/raster.js';
import { rasterise } from '../media/easel.js';
import type { Artwork } from '../recipe/draw.js';
import { readBytes } from '../files/files.js';
import { decoding, toSharp } from '../files/images.js';
import { sharp } from '../files/sharp.js';
import { type Layout, inPixels } from './layout.js';
import type { ExportSettings } from './settings.js';
import { type Stamp, readStamp, stampElement } from './stamp.js';

function xmpWith(element: string): string {
  const rdf = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="">${element}</rdf:Description></rdf:RDF>`;
  return `<x:xmpmeta xmlns:x="adobe:ns:meta/">${rdf}</x:xmpmeta>`;
}

export async function writePng(
  artwork: Artwork,
  path: string,
  layout: Layout,
  settings: ExportSettings,
): Promise<void> {
  const pixels = rasterise(artwork.drawing, inPixels(layout), artwork.recipe.style);
  const xmp = xmpWith(stampElement(artwork, settings, { layout, content: crc32(pixels.data) }));
  await toSharp(pixels).withIccProfile('srgb').withDensity(layout.dpi).withXmp(xmp).png().toFile(path);
}

/** A PNG's stamp, and the CRC-32 of its pixels as they now are. */
export function readPngStamp(path: string): Promise<{ stamp: Stamp; content: number }> {
  return decoding(path, async () => {
    const image = sharp(await readBytes(path), { ignoreIcc: true, limitInputPixels: LONGEST_SIDE * LONGEST_SIDE });
    const stamp = readStamp((await image.metadata()).xmp, path);
    return { stamp, content: crc32(await image.ensureAlpha().raw().toBuffer()) };
  });
}
