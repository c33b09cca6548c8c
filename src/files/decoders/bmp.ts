// bmp-ts decodes the pixels. It knows only some headers, and leaves channels of under 8 bits too dark.
import type { Image } from '../../critic/resize.js';
import type { Size } from '../../drawing/page.js';
import { InputError } from '../../settings/errors.js';

const FILE_HEADER = 14;
/** The sizes of the headers that follow the file's. The one of 56 bytes ends with a mask for each channel. */
const [OS2_FIRST, PLAIN, WITH_MASKS] = [12, 40, 56];
const OS2_HEADERS = [OS2_FIRST, 16, 64];
const HEADERS = [...OS2_HEADERS, PLAIN, 52, WITH_MASKS, 108, 124];
/** Where the fields lie in the file, under any header but OS/2's first. */
const AT = { pixels: 10, header: 14, width: 18, height: 22, bits: 28, compression: 30, colours: 46, masks: 54 };
const [BIT_FIELDS, ALPHA_BIT_FIELDS] = [3, 6];
const RUN_LENGTHS = 2;
const USUAL_MASKS = { 16: [0x7c00, 0x3e0, 0x1f], 32: [0xff0000, 0xff00, 0xff] };

export function isBmp(bytes: Buffer): boolean {
  return (
    bytes.length > AT.width &&
    bytes.toString('latin1', 0, 2) === 'BM' &&
    HEADERS.includes(bytes.readUInt32LE(AT.header))
  );
}

/** The file's header and a plain one, whichever it has. */
function plainHeader(bytes: Buffer): Buffer {
  const size = bytes.readUInt32LE(AT.header);
  const header = Buffer.alloc(FILE_HEADER + WITH_MASKS);
  if (size === OS2_FIRST) {
    bytes.copy(header, 0, 0, AT.width + 2);
    header.writeInt32LE(bytes.readUInt16LE(20), AT.height);
    header.writeUInt16LE(bytes.readUInt16LE(24), AT.bits);
  } else bytes.copy(header, 0, 0, FILE_HEADER + Math.min(size, PLAIN));
  return header;
}

export function bmpSize(bytes: Buffer): Size {
  const header = plainHeader(bytes);
  return { width: header.readInt32LE(AT.width), height: Math.abs(header.readInt32LE(AT.height)) };
}

/** The bits of a pixel that hold its red, green, blue and alpha. */
function masksOf(bytes: Buffer, bits: 16 | 32, compression: number): number[] {
  const size = bytes.readUInt32LE(AT.header);
  const given = (channel: number): number => bytes.readUInt32LE(AT.masks + 4 * channel);
  const hasAlpha = compression === ALPHA_BIT_FIELDS || (size >= WITH_MASKS && !OS2_HEADERS.includes(size));
  return [...(compression < BIT_FIELDS ? USUAL_MASKS[bits] : [0, 1, 2].map(given)), hasAlpha ? given(3) : 0];
}

/** The palette, with four bytes a colour. */
function paletteOf(bytes: Buffer): Buffer {
  const size = bytes.readUInt32LE(AT.header);
  const stride = size === OS2_FIRST ? 3 : 4;
  const stored = bytes.subarray(FILE_HEADER + size, bytes.readUInt32LE(AT.pixels));
  const palette = Buffer.alloc(4 * Math.min(Math.floor(stored.length / stride), 256));
  for (let i = 0; i < palette.length / 4; i++) stored.copy(palette, 4 * i, stride * i, stride * i + 3);
  return palette;
}

/** Stretches a channel of under 8 bits, which bmp-ts has only shifted, so that its highest level is 255. */
function stretch(data: Uint8Array, channel: number, mask: number): void {
  const highest = mask / ((mask & -mask) >>> 0);
  if (mask === 0 || highest >= 255) return;
  const shiftedHighest = (256 * highest) / (highest + 1);
  for (let at = channel; at < data.length; at += 4) data[at] = Math.round((data[at] * 255) / shiftedHighest);
}

export async function decodeBmp(bytes: Buffer, path: string): Promise<Image> {
  const header = plainHeader(bytes);
  const [bits, compression] = [header.readUInt16LE(AT.bits), header.readUInt32LE(AT.compression)];
  const hasMasks = bits === 16 || bits === 32;
  if (compression > RUN_LENGTHS && !(hasMasks && [BIT_FIELDS, ALPHA_BIT_FIELDS].includes(compression))) {
    throw new InputError(`${path} is a BMP with a rare compression, which cannot be read; save it as a PNG.`);
  }
  const masks = hasMasks ? masksOf(bytes, bits, compression) : [];
  const palette = bits <= 8 ? paletteOf(bytes) : Buffer.alloc(0);
  masks.forEach((mask, channel) => header.writeUInt32LE(mask, AT.masks + 4 * channel));
  header.writeUInt32LE(WITH_MASKS, AT.header);
  header.writeUInt32LE(palette.length / 4, AT.colours);
  header.writeUInt32LE(header.length + palette.length, AT.pixels);
  const file = Buffer.concat([header, palette, bytes.subarray(bytes.readUInt32LE(AT.pixels))]);

  const { width, height, data } = (await import('bmp-ts')).decode(file, { toRGBA: true, maxResolutionInMP: Infinity });
  masks.forEach((mask, channel) => stretch(data, channel, mask));
  // A file without alpha comes with an alpha of 0 everywhere.
  let hasAlpha = false;
  for (let at = 3; at < data.length && !hasAlpha; at += 4) hasAlpha = data[at] > 0;
  if (!hasAlpha) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return { width, height, channels: 4, data };
}
