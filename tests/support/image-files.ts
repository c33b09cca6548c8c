import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';

export const imageOf = ({ width, height, data }) => sharp(data, { raw: { width, height, channels: 4 } });

/** A plain BMP of 24 or 32 bits. */
export function bmpOf({ width, height, data }, bits = 24, topDown = false) {
  const stride = Math.ceil((width * bits) / 32) * 4;
  const file = Buffer.alloc(54 + stride * height);
  file.write('BM');
  for (const [at, value] of [
    [2, file.length],
    [10, 54],
    [14, 40],
    [18, width],
    [22, topDown ? -height : height],
    [26, 1 | (bits << 16)],
  ]) {
    file.writeInt32LE(value, at);
  }
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, Math.floor(i / width)];
    file.set(
      [data[i * 4 + 2], data[i * 4 + 1], data[i * 4]],
      54 + (topDown ? y : height - 1 - y) * stride + (x * bits) / 8,
    );
  }
  return file;
}

/** A PNG whose header claims another size. */
export function withClaimedSize(png, side) {
  const forged = Buffer.from(png);
  for (const at of [16, 20]) forged.writeUInt32BE(side, at);
  forged.writeUInt32BE(crc32(forged.subarray(12, 29)), 29);
  return forged;
}

function chunk(type, body) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), body, Buffer.alloc(4)]);
  bytes.writeUInt32BE(body.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG with a profile attached to its levels as they are, which sharp would convert. */
export function withProfile(png, profile) {
  return Buffer.concat([
    png.subarray(0, 33),
    chunk('iCCP', Buffer.concat([Buffer.from('icc\0\0'), deflateSync(profile)])),
    png.subarray(33),
  ]);
}

/** A palette PNG that keeps each of up to 256 colours exactly, which sharp's quantiser does not. */
export function palettePngOf({ width, height, data }) {
  const words = new Uint32Array(data.buffer);
  const colours = [...new Set(words)];
  const header = Buffer.from([0, 0, width >> 8, width & 255, 0, 0, height >> 8, height & 255, 8, 3, 0, 0, 0]);
  const rows = Buffer.alloc((width + 1) * height);
  words.forEach((word, i) => (rows[i + Math.floor(i / width) + 1] = colours.indexOf(word)));
  const palette = Buffer.from(colours.flatMap((word) => [word & 255, (word >> 8) & 255, (word >> 16) & 255]));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('PLTE', palette),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A BMP of one row of 16-bit pixels. With `masks`, for red, green, blue and alpha, it has the longest header. */
export function bmp16Of(pixels, masks) {
  const start = masks ? 138 : 54;
  const file = Buffer.alloc(start + 4 * Math.ceil(pixels.length / 2));
  file.write('BM');
  [start, start - 14, pixels.length, 1, 1 | (16 << 16), masks ? 3 : 0].forEach((value, i) =>
    file.writeInt32LE(value, 10 + 4 * i),
  );
  masks?.forEach((mask, i) => file.writeUInt32LE(mask, 54 + 4 * i));
  pixels.forEach((pixel, i) => file.writeUInt16LE(pixel, start + 2 * i));
  return file;
}

/** A TIFF of one row of grey levels, from a Float32Array or a Uint32Array. */
export function tiff32Of(levels) {
  const format = levels instanceof Float32Array ? 3 : 1;
  const tags = { 256: levels.length, 257: 1, 258: 32, 262: 1, 273: 128, 279: levels.byteLength, 339: format };
  const header = Buffer.alloc(128);
  header.write('49492a00080000000700', 'hex');
  Object.entries(tags).forEach(([tag, value], i) => {
    [tag, 3, 1, 0, value].forEach((word, j) => header.writeUInt16LE(Number(word), 10 + 12 * i + 2 * j));
  });
  return Buffer.concat([header, Buffer.from(levels.buffer)]);
}
