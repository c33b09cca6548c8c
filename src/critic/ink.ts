import { isDark } from '../drawing/colour.js';
import type { Colour } from '../drawing/drawing.js';
import type { Ink } from './picture.js';
import type { Image } from './resize.js';

/** Whether the marks are darker or lighter than the canvas, or `auto` to find that out. */
export type InkChoice = Ink | 'auto';

/** A plain ground's levels lie this near to its median. */
const GRAIN = 3;
/** A mark differs from the ground by more than this, which is above JPEG's noise. */
const FAINTEST = 10;
/** A plain ground takes at least these shares of the border and of the whole. A frame around a photo does not. */
const LEAST_OF_BORDER = 0.5;
const LEAST_OF_WHOLE = 0.25;
/** Light marks on less of the picture than this are dust. */
const LEAST_MARKS = 1e-4;
const MOST_SAMPLES = 1 << 16;
const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

/** The ink of a drawing with this background. */
export function inkOn(background: Colour): Ink {
  return isDark(background) ? 'light' : 'dark';
}

/** A pixel's luminance. Transparency is laid on middle grey, where both dark and light marks show. */
function levelAt({ channels, data }: Image, pixel: number): number {
  const at = pixel * channels;
  const level = 0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2];
  return Math.round(channels === 4 ? 128 + ((level - 128) * data[at + 3]) / 255 : level);
}

function borderHistogram(image: Image): Int32Array {
  const { width, height } = image;
  const counts = new Int32Array(256);
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) counts[levelAt(image, y * width + x)]++;
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) counts[levelAt(image, y * width + x)]++;
  return counts;
}

/** One pixel from each of many equal runs. Its place in the run varies, so that no pattern falls between the samples. */
function sampledHistogram(image: Image): Int32Array {
  const area = image.width * image.height;
  const samples = Math.min(area, MOST_SAMPLES);
  const counts = new Int32Array(256);
  for (let i = 0; i < samples; i++) {
    const turn = i * GOLDEN_SHARE;
    counts[levelAt(image, Math.floor(((i + turn - Math.floor(turn)) * area) / samples))]++;
  }
  return counts;
}

/** The share of a histogram from one level to another, both included. */
function shareOf(counts: Int32Array, from: number, to: number): number {
  const total = (part: Int32Array): number => part.reduce((sum, count) => sum + count, 0);
  return total(counts.subarray(Math.max(from, 0), to + 1)) / total(counts);
}

/** `light` if a picture has a plain ground and its marks are, on the whole, lighter. Any other picture is `dark`. */
export function findInk(image: Image): Ink {
  const border = borderHistogram(image);
  // The ground is the median of the border, which has twice the width and height in pixels.
  let [ground, passed] = [0, border[0]];
  while (passed < image.width + image.height) passed += border[++ground];
  const groundShare = (counts: Int32Array): number => shareOf(counts, ground - GRAIN, ground + GRAIN);
  if (ground + FAINTEST >= 255 || groundShare(border) < LEAST_OF_BORDER) return 'dark';

  const whole = sampledHistogram(image);
  if (groundShare(whole) < LEAST_OF_WHOLE || shareOf(whole, ground + FAINTEST + 1, 255) < LEAST_MARKS) return 'dark';
  const lightness = whole.reduce(
    (sum, count, level) => (Math.abs(level - ground) > FAINTEST ? sum + count * (level - ground) : sum),
    0,
  );
  return lightness > 0 ? 'light' : 'dark';
}
