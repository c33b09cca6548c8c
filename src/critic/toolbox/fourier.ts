// The Toolbox's three slopes of the spectrum, after Redies, Spehar and Mather, and Redies's sigma.
import { log, mean, pow, roundHalfEven, sum } from '../../math/functions.js';
import { type Point, fitLine, fitLogLog } from '../../math/line.js';
import { logLogChart } from '../evidence.js';
import { NO_POWER } from '../fourier-transform.js';
import type { Picture } from '../picture.js';
import { family } from './family.js';
import { type Grey, blankGrey, greyOf, meanOf, powerOfTwoWithin, scaledBy } from './grey.js';
import { labReader } from './lab.js';
import { type Square, ringMeans } from './rings.js';

/** Redies's square, and his band. He numbers the rings from 1, so these are 9 to 255 cycles. */
const REDIES = { side: 1024, first: 10, last: 256, bins: 123 };
/** Cook's distance needs three rings, and Mather's band starts at 0 cycles in a smaller square. */
const LEAST_SIDE = { spehar: 6, mather: 128 };
/** White's L* may come out this little short of 100, and must not lose a level by it. */
const ROUNDING = 1e-9;

/** The rings from `first` to `last`, or none if one of them holds no more than `floor`. */
function band(rings: ArrayLike<number>, first: number, last: number, floor: number = NO_POWER): Point[] {
  const points = Array.from({ length: last - first + 1 }, (_, i): Point => [first + i, rings[first + i]]);
  return points.every(([, value]) => value > floor) ? points : [];
}

/** The picture with a longer side of 1024 px, or 1023 where that rounds down, in the middle of a square of its mean grey. */
function paddedSquare(grey: Grey): Square | undefined {
  const scaled = scaledBy(grey, REDIES.side / Math.max(grey.width, grey.height));
  if (!scaled) return undefined;
  const { width, height, levels } = scaled;
  const side = Math.max(width, height);
  const padded = blankGrey({ width: side, height: side }, grey.workspace);
  padded.levels.fill(roundHalfEven(meanOf(grey)));
  const corner = ((side >> 1) - (height >> 1)) * side + (side >> 1) - (width >> 1);
  for (let y = 0; y < height; y++) padded.levels.set(levels.subarray(y * width, (y + 1) * width), corner + y * side);
  return { grey: padded, corner: 0, side };
}

function rediesSpectrum(grey: Grey): Point[] {
  const square = paddedSquare(grey);
  return square ? band([0, ...ringMeans(square, REDIES.last - 1, 'power')], REDIES.first, REDIES.last) : [];
}

/** The means of bins that are even in log frequency. A bin holds the rings at both of its ends. */
function binned(points: Point[]): Point[] {
  const { first, last, bins } = REDIES;
  const edge = (bin: number): number => Math.floor(first * pow(last / first, bin / bins) + ROUNDING) - first;
  return Array.from({ length: bins }, (_, bin) => {
    const rings = points.slice(edge(bin), edge(bin + 1) + 1);
    return [mean(rings.map(([x]) => x)), mean(rings.map(([, y]) => y))];
  });
}

/** The slope through the bins, and the variance of the rings about it in log10. */
function rediesFit(points: Point[]): { slope?: number; sigma?: number } {
  if (points.length === 0) return {};
  const { slope } = fitLogLog(binned(points));
  const misses = points.map(([x, y]) => (log(y) - slope * log(x)) / Math.LN10);
  const meanMiss = mean(misses);
  return { slope, sigma: mean(misses.map((miss) => (miss - meanMiss) * (miss - meanMiss))) };
}

/** The points whose Cook's distance from a straight line, on linear axes, is at most 4 / n. */
function withoutOutliers(points: Point[]): Point[] {
  const count = points.length;
  const { slope, intercept } = fitLine(points);
  const meanX = mean(points.map(([x]) => x));
  const offsets = points.map(([x]) => (x - meanX) * (x - meanX));
  const misses = points.map(([x, y]) => (y - intercept - slope * x) * (y - intercept - slope * x));
  const [spread, variance] = [sum(offsets), sum(misses) / (count - 2)];
  return points.filter((_, i) => {
    const leverage = 1 / count + offsets[i] / spread;
    return misses[i] * leverage <= (4 / count) * 2 * variance * (1 - leverage) * (1 - leverage);
  });
}

/** Amplitudes of the picture with its sides made even: all of it if that is square, or else a power of two from its middle. */
function speharSpectrum(grey: Grey): Point[] {
  const [width, height] = [grey.width & ~1, grey.height & ~1];
  if (Math.min(width, height) < LEAST_SIDE.spehar) return [];
  const side = width === height ? width : powerOfTwoWithin(grey);
  const corner = ((height - side) / 2) * grey.width + (width - side) / 2;
  const points = band(ringMeans({ grey, corner, side }, side / 2, 'amplitude'), 1, side / 2, Math.sqrt(NO_POWER));
  return points.length < 3 ? [] : withoutOutliers(points);
}

/** Powers of L*, in 8 bits, in a power of two from the middle. */
function matherSpectrum(picture: Picture): Point[] {
  const side = powerOfTwoWithin(picture);
  if (side < LEAST_SIDE.mather) return [];
  const grey = blankGrey({ width: side, height: side }, picture.workspace);
  const { levels } = grey;
  const readRow = labReader(picture, side);
  for (let y = 0; y < side; y++) {
    const [lightness] = readRow((picture.width - side) >> 1, y + ((picture.height - side) >> 1));
    for (let x = 0; x < side; x++) levels[y * side + x] = lightness[x] * 2.55 + ROUNDING;
  }
  const last = side / 4 - 1;
  return band(ringMeans({ grey, corner: 0, side }, last, 'power'), Math.round(side / 50) - 1, last);
}

function spectraOf(picture: Picture): Record<'redies' | 'spehar' | 'mather', Point[]> {
  const { workspace } = picture;
  const grey = greyOf(picture);
  return {
    redies: workspace.borrow(() => rediesSpectrum(grey)),
    spehar: workspace.borrow(() => speharSpectrum(grey)),
    mather: workspace.borrow(() => matherSpectrum(picture)),
  };
}

export const toolboxFourier = family({
  columns: {
    fourier_sigma: ["the variance of log power about Redies's slope", '0 or more'],
    slope_redies: ['the slope of log power on log frequency, at 1024 px', 'any, mostly -4 to -1'],
    slope_spehar: ['the slope of log amplitude on log frequency, without outliers', 'any, mostly -2 to 0'],
    slope_mather: ['half the slope of the log power of L*, at middle frequencies', 'any, mostly -2 to 0'],
  },
  undefinedIf: 'the picture is under 128 px on a side, or lacks some frequencies',
  judge(picture) {
    const { redies, spehar, mather } = spectraOf(picture);
    const { slope, sigma } = rediesFit(redies);
    return {
      fourier_sigma: sigma,
      slope_redies: slope,
      slope_spehar: fitLogLog(spehar).slope,
      slope_mather: fitLogLog(mather).slope / 2,
    };
  },
  explain(picture) {
    const { redies, spehar, mather } = spectraOf(picture);
    const x = 'cycles across the square';
    return {
      ...logLogChart('redies', { title: "Redies's slope", x, y: 'power' }, redies.length > 0 ? binned(redies) : []),
      ...logLogChart('spehar', { title: "Spehar's slope", x, y: 'amplitude' }, spehar),
      ...logLogChart('mather', { title: "Twice Mather's slope", x, y: 'power of L*' }, mather),
    };
  },
});
