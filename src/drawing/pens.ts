import { least } from 'd3-array';
import { kmeans } from 'ml-kmeans';
import { channelsOf, fromChannels, lightnessOf } from './colour.js';
import type { Colour, Drawing } from './drawing.js';

const SAMPLES = 4000;

function squaredDistance(a: Colour, b: Colour): number {
  const other = channelsOf(b);
  return channelsOf(a).reduce((total, channel, i) => total + (channel - other[i]) * (channel - other[i]), 0);
}

/** A dark pen would stain a light one. */
function lightestFirst(inks: Iterable<Colour>): Colour[] {
  return [...new Set(inks)].sort((a, b) => lightnessOf(b) - lightnessOf(a));
}

/** At most `count` of the colours themselves, made opaque, that stand for all of them well. The lightest is first. */
export function chooseInks(colours: Uint32Array, count: number): Colour[] {
  const step = Math.ceil(colours.length / SAMPLES);
  const samples = Array.from(
    colours.filter((_, i) => i % step === 0),
    (colour) => (colour | 255) >>> 0,
  );
  if (new Set(samples).size <= count) return lightestFirst(samples);
  const { clusters, centroids } = kmeans(samples.map(channelsOf), count, { seed: 1 });
  const inks = centroids.flatMap(([red, green, blue], cluster) => {
    const members = samples.filter((_, i) => clusters[i] === cluster);
    return least(members, (colour) => squaredDistance(colour, fromChannels(red, green, blue))) ?? [];
  });
  return lightestFirst(inks);
}

/** The inks of at most `count` pens, lightest first: a drawing's palette, or those of its colours that serve best. */
export function choosePens({ palette, marks }: Drawing, count: number): Colour[] {
  if (!palette) return chooseInks(marks.colour, count);
  if (new Set(palette).size <= count) return lightestFirst(palette);
  const nearest = inkChooser(palette);
  return chooseInks(
    marks.colour.map((colour) => palette[nearest(colour)]),
    count,
  );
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
