// TIFFs whose levels are not unsigned numbers of 8 or 16 bits. libvips clips those, or takes them for linear light.
import type { Metadata, Sharp } from 'sharp';
import type { Image } from '../../critic/resize.js';
import { InputError } from '../../settings/errors.js';
import { sharp } from '../sharp.js';
import { toSrgb, toSrgbFrom } from './srgb.js';

const WHITE_16 = 65535;
const WHITE_32 = 2 ** 32 - 1;
/** Programs also store 8- and 16-bit levels in wider numbers, as they are. */
const USUAL_WHITES = [1, 255, WHITE_16];
/** Filters leave levels a little beyond black and white, by up to this share. Those are clipped. */
const OVERSHOOT = 0.25;
/** A picture is not taken to be on a scale of which it uses less than this share. */
const LEAST_USED = 1 / 16;

export function isDeepTiff({ format, depth, space }: Metadata): boolean {
  return format === 'tiff' && depth !== 'uchar' && depth !== 'ushort' && !space.startsWith('lab');
}

/** The levels that stand for black and white. The file's `nominal` white holds unless the levels belie it. */
function rangeOf(levels: Float32Array, channels: number, nominal: number): [black: number, white: number] {
  let [least, most] = [0, 0];
  for (let at = 0; at < levels.length; at++) {
    if (at % channels === 3 || !Number.isFinite(levels[at])) continue;
    least = Math.min(least, levels[at]);
    most = Math.max(most, levels[at]);
  }
  const holds = (white: number): boolean => least >= -OVERSHOOT * white && most <= (1 + OVERSHOOT) * white;
  if (nominal === 1 ? holds(1) : most > WHITE_16 || most === 0) return [0, nominal];
  const usual = USUAL_WHITES.find((white) => holds(white) && most > LEAST_USED * white);
  return usual ? [0, usual] : [least, most];
}

/** The levels as stored, in RGB or RGBA. `open` must ignore the profile. */
async function storedLevels(
  open: Sharp,
  { space, channels }: Metadata,
): Promise<Omit<Image, 'data'> & { levels: Float32Array }> {
  if (space === 'scrgb') open.pipelineColourspace(space).toColourspace(space);
  // libvips takes half floats in grey for 16-bit levels, and would round them all to 0 or 1.
  const scale = space === 'grey16' ? 255 : 1;
  if (scale > 1) open.linear(Array<number>(channels).fill(WHITE_16), Array<number>(channels).fill(0));
  const { data, info } = await open.raw({ depth: 'float' }).toBuffer({ resolveWithObject: true });
  const levels = new Float32Array(data.buffer, data.byteOffset, data.length / 4);
  return {
    ...info,
    channels: info.channels as Image['channels'],
    levels: scale > 1 ? levels.map((level) => level / scale) : levels,
  };
}

/** Levels are taken as sRGB, unless the file has a profile. The note says if their range had to be guessed. */
export async function decodeDeepTiff(
  bytes: Buffer,
  metadata: Metadata,
  path: string,
): Promise<Image & { note?: string }> {
  const { depth, space, icc } = metadata;
  if (depth !== 'float' && depth !== 'uint') {
    throw new InputError(
      `${path} is a TIFF of signed levels, whose black differs between programs; save it with unsigned ones.`,
    );
  }
  if (space === 'cmyk') {
    throw new InputError(
      `${path} is a CMYK TIFF of ${metadata.bitsPerSample}-bit ${depth === 'float' ? 'floats' : 'levels'}, which cannot be read; save it with 8 or 16 bits.`,
    );
  }
  const open = sharp(bytes, { autoOrient: true, ignoreIcc: true, limitInputPixels: false });
  const { width, height, channels, levels } = await storedLevels(open, metadata);
  const nominal = depth === 'float' ? 1 : WHITE_32;
  const [black, white] = rangeOf(levels, channels, nominal);
  const alphaOf = (level: number): number => level / (level > nominal || white < nominal ? white : nominal);
  const shareAt = (at: number): number =>
    Math.min(Math.max(at % channels === 3 ? alphaOf(levels[at]) : (levels[at] - black) / (white - black), 0), 1);
  const deep = new Uint16Array(levels.length);
  for (let at = 0; at < deep.length; at++) deep[at] = Math.round(shareAt(at) * WHITE_16);

  const bare = sharp(deep, { raw: { width, height, channels }, limitInputPixels: false });
  const image = await (icc
    ? toSrgbFrom(icc, bare.toColourspace(metadata.channels < 3 ? 'b-w' : 'rgb16'))
    : toSrgb(bare));
  if (black === 0 && white === nominal) return image;
  const [from, to] = [black, white].map((level) => Number(level.toPrecision(5)));
  return { ...image, note: `levels from ${from} to ${to} were taken as black to white` };
}
