// Stills made of pixels: PNG, TIFF and JPEG, each with its DPI, an sRGB profile and a stamp.
import { writeFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import type { Sharp } from 'sharp';
import { LONGEST_SIDE, type Pixels } from '../drawing/raster.js';
import { NO_GROUND } from '../media/style.js';
import type { Artwork } from '../recipe/draw.js';
import { readBytes } from '../files/files.js';
import { decoding, toSharp, toSharpWithAlpha } from '../files/images.js';
import { sharp } from '../files/sharp.js';
import { jpegParts, withXmp, xmpPacket } from './xmp.js';
import { rasterisePrint } from './large-print.js';
import { type Layout, MM_AN_INCH, bleedInPixels, inPixels } from './layout.js';
import type { ExportSettings } from './settings.js';
import { type Stamped, readStamp, stampElement } from './stamp.js';

/** zlib's levels. In a texture there are few repeats to find, so a longer search costs much and saves little. */
const DEFLATE = { flat: 6, textured: 2 };
/** Optimised coding would hold the whole picture a second time. */
const JPEG = { quality: 95, chromaSubsampling: '4:4:4', optimiseCoding: false };

/** The page's pixels. Marks may end at a drawing's edge, so the bleed mirrors what lies inside the trim. */
async function pixelsOf({ recipe, drawing }: Artwork, layout: Layout): Promise<Pixels> {
  const bleed = bleedInPixels(layout);
  const trimmed = await rasterisePrint(drawing, inPixels(layout), recipe.style);
  if (bleed === 0) return trimmed;
  const { data, info } = await toSharpWithAlpha(trimmed)
    .extend({ left: bleed, top: bleed, right: bleed, bottom: bleed, extendWith: 'mirror' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

function forPrint(pixels: Pixels, { recipe }: Artwork, { dpi }: Layout): Sharp {
  const image = recipe.style?.ground === NO_GROUND ? toSharpWithAlpha(pixels) : toSharp(pixels);
  return image.withIccProfile('srgb').withDensity(dpi);
}

/** For a format that keeps every pixel, so that the stamp can vouch for them. */
async function stampedImage(artwork: Artwork, layout: Layout, settings: ExportSettings): Promise<Sharp> {
  const pixels = await pixelsOf(artwork, layout);
  const stamp = stampElement(artwork, settings, { layout, content: crc32(pixels.data) });
  return forPrint(pixels, artwork, layout).withXmp(xmpPacket(stamp));
}

export async function writePng(
  artwork: Artwork,
  path: string,
  layout: Layout,
  settings: ExportSettings,
): Promise<void> {
  const isFlat = (artwork.recipe.style?.medium ?? 'flat') === 'flat';
  const compressionLevel = isFlat ? DEFLATE.flat : DEFLATE.textured;
  await (await stampedImage(artwork, layout, settings)).png({ compressionLevel }).toFile(path);
}

export async function writeTiff(
  artwork: Artwork,
  path: string,
  layout: Layout,
  settings: ExportSettings,
): Promise<void> {
  const resolution = layout.dpi / MM_AN_INCH;
  const image = await stampedImage(artwork, layout, settings);
  await image.tiff({ compression: 'lzw', xres: resolution, yres: resolution }).toFile(path);
}

/** Decoders differ in a JPEG's pixels, so its stamp vouches for the compressed picture. */
export async function writeJpeg(
  artwork: Artwork,
  path: string,
  layout: Layout,
  settings: ExportSettings,
): Promise<void> {
  const bytes = await forPrint(await pixelsOf(artwork, layout), artwork, layout)
    .jpeg(JPEG)
    .toBuffer();
  const stamp = stampElement(artwork, settings, { layout, content: crc32(jpegParts(bytes).picture) });
  await writeFile(path, withXmp(bytes, stamp));
}

/** A PNG's or a TIFF's stamp, and the CRC-32 of its pixels as they now are. */
export function readPixelStamp(path: string): Promise<Stamped> {
  return decoding(path, async () => {
    const image = sharp(await readBytes(path), { ignoreIcc: true, limitInputPixels: LONGEST_SIDE * LONGEST_SIDE });
    const stamp = readStamp((await image.metadata()).xmp, path);
    return { stamp, content: crc32(await image.ensureAlpha().raw().toBuffer()) };
  });
}

/** A JPEG's stamp, and the CRC-32 of its compressed picture as it now is. */
export function readJpegStamp(path: string): Promise<Stamped> {
  return decoding(path, async () => {
    const { xmp, picture } = jpegParts(await readBytes(path));
    return { stamp: readStamp(xmp, path), content: crc32(picture) };
  });
}
