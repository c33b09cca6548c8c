// XMP packets, and their place in a JPEG. There a segment holds 64 kB, so a longer packet goes in pieces, as Extended XMP.
import { createHash } from 'node:crypto';

/** A segment is a marker of two bytes, its length in two more, which count themselves, and its content. */
const [MARKER_BYTES, LENGTH_BYTES] = [2, 2];
const [APP0, APP1, APP15, COMMENT] = [0xffe0, 0xffe1, 0xffef, 0xfffe];
const STANDARD = 'http://ns.adobe.com/xap/1.0/\0';
const EXTENDED = 'http://ns.adobe.com/xmp/extension/\0';
/** Before each piece: that name, the packet's MD5 in hexadecimal, and its length and the piece's offset in four bytes each. */
const PIECE_HEADER_BYTES = EXTENDED.length + 32 + 4 + 4;
const PIECE_BYTES = 65_400;

export function xmpPacket(element: string): string {
  const rdf = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="">${element}</rdf:Description></rdf:RDF>`;
  return `<x:xmpmeta xmlns:x="adobe:ns:meta/">${rdf}</x:xmpmeta>`;
}

function bigEndian(value: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  bytes.writeUIntBE(value, 0, length);
  return bytes;
}

function segment(name: string, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat([Buffer.from(name), ...parts]);
  return Buffer.concat([
    bigEndian(APP1, MARKER_BYTES),
    bigEndian(LENGTH_BYTES + content.length, LENGTH_BYTES),
    content,
  ]);
}

function segmentsFor(element: string): Buffer[] {
  const packet = Buffer.from(xmpPacket(element));
  if (packet.length <= PIECE_BYTES) return [segment(STANDARD, packet)];
  const digest = createHash('md5').update(packet).digest('hex').toUpperCase();
  const pointer = `<xmpNote:HasExtendedXMP xmlns:xmpNote="http://ns.adobe.com/xmp/note/">${digest}</xmpNote:HasExtendedXMP>`;
  const segments = [segment(STANDARD, Buffer.from(xmpPacket(pointer)))];
  for (let at = 0; at < packet.length; at += PIECE_BYTES) {
    const piece = packet.subarray(at, at + PIECE_BYTES);
    segments.push(segment(EXTENDED + digest, bigEndian(packet.length, 4), bigEndian(at, 4), piece));
  }
  return segments;
}

/** A JPEG's XMP with its pieces joined, and all that follows the metadata: the tables and the compressed picture. */
export function jpegParts(jpeg: Buffer): { xmp: Buffer; picture: Buffer } {
  const isMetadata = (marker: number): boolean => (marker >= APP0 && marker <= APP15) || marker === COMMENT;
  const pieces: Buffer[] = [];
  let at = MARKER_BYTES;
  while (isMetadata(jpeg.readUInt16BE(at))) {
    const end = at + MARKER_BYTES + jpeg.readUInt16BE(at + MARKER_BYTES);
    const content = jpeg.subarray(at + MARKER_BYTES + LENGTH_BYTES, end);
    const name = content.toString('latin1', 0, EXTENDED.length);
    if (name.startsWith(STANDARD)) pieces.unshift(content.subarray(STANDARD.length));
    if (name === EXTENDED) pieces.push(content.subarray(PIECE_HEADER_BYTES));
    at = end;
  }
  return { xmp: Buffer.concat(pieces), picture: jpeg.subarray(at) };
}

/** The parts of a JPEG that had no XMP, with an element added as its XMP. */
export function withXmp(jpeg: Buffer, element: string): Buffer[] {
  const { picture } = jpegParts(jpeg);
  return [jpeg.subarray(0, jpeg.length - picture.length), ...segmentsFor(element), picture];
}
