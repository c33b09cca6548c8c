// A photo as a painter wants it: with its levels set, and as the density of pigment that each place needs.
import { channelsOf, lightnessOf } from '../../drawing/colour.js';
import type { Size } from '../../drawing/page.js';
import { type Photo, photoColours } from '../../drawing/photo.js';
import { clamp, log, pow } from '../../math/functions.js';

/** This share of the pixels at either end becomes black or white. */
const CLIPPED = 0.004;
/** A picture that spans fewer levels than this is stretched no further, so that a plain one stays plain. */
const LEAST_SPAN = 48;
/** The mean lightness that a picture is bent toward, by a gamma within these bounds. */
const MIDDLE = { lightness: 0.56, leastGamma: 0.85, mostGamma: 1.1 };
/** The lightness of the darkest that is painted. */
const DARKEST = 0.07;

/** The density, which is minus the log of the lightness, for each level of a photo with this histogram of lightness. */
function densityByLevel(counts: Int32Array): Float32Array {
  const total = counts.reduce((a, b) => a + b);
  let seen = 0;
  const shares = Array.from(counts, (count) => (seen += count) / total);
  const [low, high] = [shares.findIndex((share) => share > CLIPPED), shares.findIndex((share) => share >= 1 - CLIPPED)];
  const stretch = clamp((high - low) / LEAST_SPAN, 0, 1);
  const [black, white] = [stretch * low, 255 + stretch * (high - 255)];
  const stretched = Array.from(counts, (_, level) => clamp((level - black) / (white - black), 0, 1));
  const mean = clamp(
    stretched.reduce((sum, lightness, level) => sum + lightness * counts[level], 0) / total,
    0.01,
    0.99,
  );
  const gamma = 1 + stretch * (clamp(log(MIDDLE.lightness) / log(mean), MIDDLE.leastGamma, MIDDLE.mostGamma) - 1);
  return Float32Array.from(stretched, (lightness) => -log(DARKEST + (1 - DARKEST) * pow(lightness, gamma)));
}

/** For each cell of a grid that the photo covers, four densities: of red, green, blue and lightness. */
export function densitiesOf(photo: Photo, { width, height }: Size): Float32Array {
  const colourAt = photoColours(photo, width / height);
  const levels = new Uint8Array(4 * width * height);
  const counts = new Int32Array(256);
  for (let cell = 0; cell < width * height; cell++) {
    const colour = colourAt(((cell % width) + 0.5) / width, (Math.floor(cell / width) + 0.5) / height);
    levels.set(channelsOf(colour), 4 * cell);
    counts[(levels[4 * cell + 3] = Math.round(lightnessOf(colour)))]++;
  }
  const densities = densityByLevel(counts);
  const result = new Float32Array(levels.length);
  for (let i = 0; i < levels.length; i++) result[i] = densities[levels[i]];
  return result;
}
