import { kmeans } from 'ml-kmeans';
import { channelsOf, fromChannels, lightnessOf } from './colour.js';
import type { Colour } from './drawing.js';

const SAMPLES = 4000;

function squaredDistance(a: Colour, b: Colour): number {
  const other = channelsOf(b);
  return channelsOf(a).reduce((total, channel, i) => total + (channel - other[i]) * (channel - other[i]), 0);
}

/** At most `count` inks that stand for the colours well, lightest first, since a dark pen would stain a light one. */
export function chooseInks(colours: Uint32Array, count: number): Colour[] {
  const step = Math.ceil(colours.length / SAMPLES);
  const samples = Array.from(
    colours.filter((_, i) => i % step === 0),
    (colour) => (colour | 255) >>> 0,
  );
  const distinct = [...new Set(samples)];
  const inks =
    distinct.length <= count
      ? distinct
      : kmeans(samples.map(channelsOf), count, { seed: 1 }).centroids.map(([red, green, blue]) =>
          fromChannels(red, green, blue),
        );
  return inks.sort((a, b) => lightnessOf(b) - lightnessOf(a));
}

/** A function that gives the index of the ink nearest to a colour. */
export function inkChooser(inks: Colour[]): (colour: Colour) => number {
  const known = new Map<Colour, number>();
  return (colour) => {
    let index = known.get(colour);
    if (index === undefined) {
      const distances = inks.map((ink) => squaredDistance(ink, colour));
      known.set(colour, (index = distances.indexOf(Math.min(...distances))));
    }
    return index;
  };
}
