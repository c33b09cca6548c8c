// Balance, the centre of mass, mirror symmetry and homogeneity (Hübner and Fillinger, 2016), as the Toolbox computes them.
import { mean, roundHalfEven, sum } from '../../math/functions.js';
import { entropyOf } from '../entropy.js';
import { otsuThreshold } from '../otsu.js';
import { family } from './family.js';
import { type Grey, blankGrey, greyOf, histogramOf } from './grey.js';

/** Homogeneity cuts each axis into this many strips. */
const STRIPS = 10;
const BITS_OF_STRIPS = entropyOf(new Int32Array(STRIPS).fill(1));
/** A picture that is narrower has no outer quarters, and no weights towards an axis. */
const LEAST_SIDE = 4;

/** The mass on each line of pixels, in four directions. */
interface Profiles {
  columns: Uint32Array;
  rows: Uint32Array;
  /** By x - y, from the bottom left corner. */
  falling: Uint32Array;
  /** By x + y, from the top left corner. */
  rising: Uint32Array;
}

/** A table of something for each of the 256 levels. */
function byLevel(valueOf: (level: number) => number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, level) => valueOf(level));
}

function profilesOf({ levels, width, height, workspace }: Grey, masses: Uint8Array): Profiles {
  const [columns, rows, falling, rising] = [width, height, width + height - 1, width + height - 1].map((length) =>
    workspace.take(Uint32Array, length),
  );
  // The kernel reads on to a multiple of 8, where it must find zeros.
  const row = workspace.take(Uint8Array, width + 8);
  for (let y = 0; y < height; y++) {
    let total = 0;
    for (let x = 0; x < width; x++) total += row[x] = masses[levels[y * width + x]];
    rows[y] = total;
    for (const sums of [columns.byteOffset, falling.byteOffset + 4 * (height - 1 - y), rising.byteOffset + 4 * y]) {
      workspace.kernels.addWeightedRow(row.byteOffset, sums, width, 1);
    }
  }
  return { columns, rows, falling, rising };
}

/** Whether dark pixels are the fewer, and so carry the mass. Two of the measures count level 127 on both sides. */
function isDarkOnLight(histogram: Int32Array, lightFrom: 127 | 128): boolean {
  return sum(histogram.subarray(0, 128)) <= sum(histogram.subarray(lightFrom));
}

function massesFor(isDark: boolean): Uint8Array {
  return byLevel((level) => (isDark ? 255 - level : level));
}

/** The mean of eight differences in mass, in percent: side against side and inner against outer, about four axes. */
function balanceOf({ columns, rows, falling, rising }: Profiles): number {
  const [width, height, total] = [columns.length, rows.length, sum(columns)];
  const ends = (profile: Uint32Array, first: number, last: number): number[] => [
    sum(profile.subarray(0, first)),
    sum(profile.subarray(profile.length - last)),
  ];
  const [cornerX, cornerY] = [width, height].map((side) => Math.trunc(side * (1 / Math.SQRT2)));
  const sides = [
    ends(columns, width >> 1, width >> 1),
    ends(rows, height >> 1, height >> 1),
    ends(falling, height - 1, width - 1),
    ends(rising, width - 1, height - 1),
  ];
  const outers = [
    ends(columns, width >> 2, width >> 2),
    ends(rows, height >> 2, height >> 2),
    ends(falling, cornerY, cornerX),
    ends(rising, cornerX, cornerY),
  ];
  const differences = [...sides.map(([one, other]) => one - other), ...outers.map((outer) => total - 2 * sum(outer))];
  return (100 * mean(differences.map(Math.abs))) / total;
}

/** How far the centre of mass lies before the middle, as a share of the length. It is a whole pixel, counted from 1. */
function offCentre(profile: Uint32Array): number {
  const moment = profile.reduce((total, mass, at) => total + mass * at, 0);
  return 0.5 - (roundHalfEven(moment / sum(profile)) + 1) / profile.length;
}

/** The entropy of the mass in ten strips, in percent of the most. The last strip takes what is left over. */
function evenness(profile: Uint32Array): number {
  const step = Math.floor(profile.length / STRIPS);
  const strips = Float64Array.from({ length: STRIPS }, (_, strip) =>
    sum(profile.subarray(strip * step, strip < STRIPS - 1 ? (strip + 1) * step : undefined)),
  );
  return (100 * entropyOf(strips)) / BITS_OF_STRIPS;
}

function homogeneityOf(grey: Grey, histogram: Int32Array, isDark: boolean): number | undefined {
  const threshold = otsuThreshold(isDark ? histogram.toReversed() : histogram);
  if (threshold === undefined || Math.min(grey.width, grey.height) < STRIPS) return undefined;
  const marks = massesFor(isDark).map((mass) => Number(mass > threshold));
  const { columns, rows } = profilesOf(grey, marks);
  return (evenness(columns) + evenness(rows)) / 2;
}

/** A run of pixels: the index of the first, and the step to the next. */
type Run = [start: number, step: number];

/** The pairs of dark pixels along two runs. The first pair weighs `weight`, and each next one `rise` more. */
function darkPairs(dark: Uint8Array, one: Run, other: Run, length: number, weight: number, rise: number): number {
  const [[oneStart, oneStep], [otherStart, otherStep]] = [one, other];
  let pairs = 0;
  let moment = 0;
  for (let i = 0; i < length; i++) {
    const both = dark[oneStart + i * oneStep] & dark[otherStart + i * otherStep];
    pairs += both;
    moment += both * i;
  }
  return weight * pairs + rise * moment;
}

/** The share of mirrored pairs that are both dark, in percent. A pair weighs 1 at the frame and 2 at the axis. */
function mirrorSymmetryOf(grey: Grey, histogram: Int32Array): number {
  const { width, height, workspace } = grey;
  const dark = blankGrey(grey, workspace).levels;
  workspace.kernels.markInk(
    grey.levels.byteOffset,
    dark.length,
    otsuThreshold(histogram) ?? 255,
    false,
    dark.byteOffset,
  );
  const share = (lines: number, pairs: number, weighLine: (line: number) => number): number =>
    sum(Array.from({ length: lines }, (_, line) => weighLine(line))) / (255 * 1.5 * pairs);
  const [across, down] = [width >> 1, height >> 1];
  const shares = [
    share(down, down * width, (y) =>
      darkPairs(dark, [y * width, 1], [(height - 1 - y) * width, 1], width, 1 + y / (down - 1), 0),
    ),
    share(height, across * height, (y) =>
      darkPairs(dark, [y * width, 1], [(y + 1) * width - 1, -1], across, 1, 1 / (across - 1)),
    ),
  ];
  if (width === height) {
    const last = width - 1;
    const diagonal = (runsOf: (length: number) => [Run, Run]): number =>
      share(last, (width * last) / 2, (line) =>
        darkPairs(dark, ...runsOf(line + 1), line + 1, 1 + 1 / (line + 1), 1 / (line + 1)),
      );
    shares.push(
      diagonal((i) => [
        [i * width, 1],
        [i, width],
      ]),
      diagonal((i) => [
        [last - i, width],
        [i * width + last, -1],
      ]),
    );
  }
  return 100 * mean(shares);
}

export const toolboxBalance = family({
  columns: {
    balance: ['how unevenly the mass lies about four axes, in percent: 0 is balanced', '0 to 100'],
    mirror_symmetry: ['the mirrored pairs of pixels that are both dark, in percent', '0 to about 100'],
    dcm: ['how far the centre of mass is from the middle, in percent of half a side', '0 to 141'],
    dcm_x: ['how far the centre of mass is left of the middle, in widths', '-0.5 to 0.5'],
    dcm_y: ['how far the centre of mass is above the middle, in heights', '-0.5 to 0.5'],
    homogeneity: ['how evenly the marks spread over ten rows and ten columns, in percent', '0 to 100'],
  },
  undefinedIf: 'the picture is flat, or under 10 px on a side',
  judge(picture) {
    if (Math.min(picture.width, picture.height) < LEAST_SIDE) return {};
    const grey = greyOf(picture);
    const histogram = histogramOf(grey);
    const [isDark, isDarkForCentre] = [isDarkOnLight(histogram, 127), isDarkOnLight(histogram, 128)];
    const profiles = profilesOf(grey, massesFor(isDark));
    const { columns, rows } = isDark === isDarkForCentre ? profiles : profilesOf(grey, massesFor(isDarkForCentre));
    const [x, y] = [offCentre(columns), offCentre(rows)];
    return {
      balance: balanceOf(profiles),
      mirror_symmetry: mirrorSymmetryOf(grey, histogram),
      dcm: 200 * Math.sqrt(x * x + y * y),
      dcm_x: x,
      dcm_y: y,
      homogeneity: homogeneityOf(grey, histogram, isDark),
    };
  },
});
