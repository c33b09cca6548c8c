// Colour entropy as the entropy of the hue histogram (Geller, Bartho, Thömmes and Redies, 2022).
import { entropyOf } from './entropy.js';
import type { Measure } from './measure.js';

const HUES = 256;

/** A colour's HSV hue, in steps of which a turn has 6 x `chroma`. `most` is its greatest level. */
export function hueSteps(red: number, green: number, blue: number, most: number, chroma: number): number {
  if (most === red) return green < blue ? 6 * chroma + green - blue : green - blue;
  return most === green ? 2 * chroma + blue - red : 4 * chroma + red - green;
}

/** The nearest of 256 HSV hues. Greys have no hue, and share a bin after the last. */
function hueBin(red: number, green: number, blue: number): number {
  const most = Math.max(red, green, blue);
  const chroma = most - Math.min(red, green, blue);
  if (chroma === 0) return HUES;
  return Math.round((HUES * hueSteps(red, green, blue, most, chroma)) / (6 * chroma)) & (HUES - 1);
}

export const colourEntropy: Measure = {
  scores: {
    colour_entropy: { meaning: 'the entropy of 256 hues and one bin for greys, in bits', range: '0 to 8.006' },
  },
  judge({ data }) {
    const counts = new Int32Array(HUES + 1);
    for (let at = 0; at < data.length; at += 4) counts[hueBin(data[at], data[at + 1], data[at + 2])]++;
    return { scores: { colour_entropy: entropyOf(counts) } };
  },
};
