// What a brush lays to bring the canvas nearer to the picture.
import { channelsOf, fromChannels } from '../../drawing/colour.js';
import type { Colour } from '../../drawing/drawing.js';
import { clamp, log } from '../../math/functions.js';
import { type Densities, type Reading, greyOf, lightnessAt, shownAt } from './subject.js';

/** The share of what is wanting that one stroke makes up. */
const EAGERNESS = 0.75;
/** The densest pigment that there is. */
const DENSEST = 3.2;
/** The share of the paper that a pen leaves bare in the darkest places. It could never fill them, and would leave them uneven. */
const LEFT_BY_A_PEN = 0.2;

export interface Load {
  /** With its opacity. */
  colour: Colour;
  /** What it adds to the canvas where it covers. */
  densities: Densities;
  thickness: number;
}

/** Chooses a load for a place that is `gap` too light. It gives none if its ink would not help. */
export type Loader = (reading: Reading, gap: number) => Load | undefined;

function densitiesOf(colour: Colour): Densities {
  return channelsOf(colour).map((level) => Math.min(DENSEST, -log(Math.max(level, 1) / 255))) as Densities;
}

function loadOf(colour: Colour, pigment: Densities, opacity: number): Load {
  const alpha = Math.max(1, Math.round(255 * opacity));
  const thickness = alpha / 255;
  return {
    colour: ((colour & ~255) | alpha) >>> 0,
    densities: [pigment[0] * thickness, pigment[1] * thickness, pigment[2] * thickness],
    thickness,
  };
}

/** From 0 to 1: how nearly a pigment has the hue that a place still lacks. */
function suitability({ wanted, laid, thickness }: Reading, pigment: Densities): number {
  let [both, lacks, has] = [0, 0, 0];
  for (let band = 0; band < 3; band++) {
    const lack = Math.max(0, wanted[band] - laid[band] * shownAt(thickness));
    both += lack * pigment[band];
    lacks += lack * lack;
    has += pigment[band] * pigment[band];
  }
  return clamp((both * both) / (lacks * has + 1e-9) / 0.4 - 1.5, 0, 1);
}

/** One ink, thinned as needed, up to its own opacity. Unless it `isLast`, it keeps to places that its hue suits. */
export function thinnedInk(ink: Colour, isLast: boolean): Loader {
  const pigment = densitiesOf(ink);
  const grey = Math.max(greyOf(...pigment), 0.02);
  return (reading, gap) => {
    const lacking = (EAGERNESS * gap) / (reading.painted - gap / 2);
    const opacity =
      Math.min(lacking / grey / shownAt(reading.thickness), (ink & 255) / 255) *
      (isLast ? 1 : suitability(reading, pigment));
    return opacity > 0.004 ? loadOf(ink, pigment, opacity) : undefined;
  };
}

/** A pen, which hides what it covers. Lines cross at random, so the light that they leave falls as for a density of 1. */
export function pen(ink: Colour, isLast: boolean): Loader {
  const pigment = densitiesOf(ink);
  const deepest = Math.max(LEFT_BY_A_PEN, lightnessAt(greyOf(...pigment)));
  const load = {
    colour: (ink | 255) >>> 0,
    densities: pigment.map((density) => 1 - lightnessAt(density)) as Densities,
    thickness: 0,
  };
  return (reading) =>
    reading.painted > deepest + (1 - deepest) * reading.lightness && (isLast || suitability(reading, pigment) > 0.5)
      ? load
      : undefined;
}

/** Whatever colour is lacking, mixed anew for each place, at one opacity. */
export function mixedColour(opacity: number): Loader {
  return ({ wanted, laid, thickness, painted, lightness }, gap) => {
    const share = (EAGERNESS * log(painted / (painted - gap))) / log(painted / lightness);
    const [before, after] = [shownAt(thickness), shownAt(thickness + opacity)];
    const pigment = wanted.map((density, band) => {
      const aim = laid[band] * before + share * (density - laid[band] * before);
      return clamp((aim / after - laid[band]) / opacity, 0, DENSEST);
    }) as Densities;
    return loadOf(
      fromChannels(255 * lightnessAt(pigment[0]), 255 * lightnessAt(pigment[1]), 255 * lightnessAt(pigment[2])),
      pigment,
      opacity,
    );
  };
}
