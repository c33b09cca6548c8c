// sharp reads a HEIC's header, but has no decoder for its pixels.
import { createRequire } from 'node:module';
import type { Image } from '../../critic/resize.js';
import type { Pixels } from '../../drawing/raster.js';
import { sharp } from '../sharp.js';
import { toSrgbFrom } from './srgb.js';

type Decode = (file: { buffer: Uint8Array }) => Promise<Pixels>;

const COMPLAINT =
  /^(Decoding image failed|Could not (parse HEIF|get image data)|Error loading image ids|No images found)/;

/** The decoding that came last. They take turns, so that each puts back the `console.log` that it found. */
let latest: Promise<unknown> = Promise.resolve();

/** libheif also prints its failures on standard output, where they would spoil the rows. */
async function decodeQuietly(buffer: Buffer): Promise<Pixels> {
  const decode = createRequire(import.meta.url)('heic-decode') as Decode;
  const { log } = console;
  console.log = (...words: unknown[]): void => {
    if (typeof words[0] !== 'string' || !COMPLAINT.test(words[0])) log(...words);
  };
  try {
    return await decode({ buffer });
  } finally {
    console.log = log;
  }
}

/** `profile` is the file's ICC profile, which on phones is often Display P3. */
export async function decodeHeic(bytes: Buffer, profile?: Buffer): Promise<Image> {
  const turn = latest.then(() => decodeQuietly(bytes));
  latest = turn.then(
    () => {},
    () => {},
  );
  const { width, height, data } = await turn;
  const raw = { width, height, channels: 4 } as const;
  return profile ? toSrgbFrom(profile, sharp(data, { raw, limitInputPixels: false })) : { ...raw, data };
}
