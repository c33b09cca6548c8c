// The slope of the radially averaged power spectrum (Redies, Hasenstein and Denzler, 2007).
import { type Point, fitLogLog } from '../math/line.js';
import { type Evidence, fittedSeries } from './evidence.js';
import { NO_POWER, powerOfTwoFrom, transformer } from './fourier-transform.js';
import type { Measure } from './measure.js';
import type { Picture } from './picture.js';

/** The band that is fitted, in cycles across the padded shorter side. */
const LOWEST = 10;
const HIGHEST = 256;

/** The first `kept` frequencies of each row, column by column. Taking off the mean pads the picture with its mean grey. */
function rowSpectra(
  { luminance, width, height, meanLuminance, workspace }: Picture,
  padded: number,
  kept: number,
): Float64Array {
  const spectra = workspace.take(Float64Array, 2 * kept * height);
  const [row, transform] = transformer(padded, workspace);
  for (let y = 0; y < height; y++) {
    row.fill(0);
    for (let x = 0; x < width; x++) row[2 * x] = luminance[y * width + x] - meanLuminance;
    transform();
    for (let u = 0; u < kept; u++) {
      spectra[2 * (u * height + y)] = row[2 * u];
      spectra[2 * (u * height + y) + 1] = row[2 * u + 1];
    }
  }
  return spectra;
}

/** For each ring of the band, its mean frequency and its mean power. */
function ringPowers(picture: Picture): Point[] {
  const [across, down] = [powerOfTwoFrom(picture.width), powerOfTwoFrom(picture.height)];
  const side = Math.min(across, down);
  const highest = Math.min(HIGHEST, side / 2);
  if (highest <= LOWEST) return [];
  const kept = Math.min(across / 2 + 1, ((highest + 0.5) * across) / side + 1) | 0;
  const spectra = rowSpectra(picture, across, kept);
  const [column, transform] = transformer(down, picture.workspace);
  const rings = Array.from({ length: highest + 1 }, () => ({ count: 0, frequency: 0, power: 0 }));
  for (let u = 0; u < kept; u++) {
    column.fill(0).set(spectra.subarray(2 * u * picture.height, 2 * (u + 1) * picture.height));
    transform();
    // The columns that were not kept mirror these.
    const weight = u === 0 || u === across / 2 ? 1 : 2;
    for (let v = 0; v < down; v++) {
      const fx = (u * side) / across;
      const fy = (Math.min(v, down - v) * side) / down;
      const frequency = Math.sqrt(fx * fx + fy * fy);
      if (frequency >= highest + 0.5) continue;
      const ring = rings[Math.round(frequency)];
      ring.count += weight;
      ring.frequency += weight * frequency;
      ring.power += weight * (column[2 * v] * column[2 * v] + column[2 * v + 1] * column[2 * v + 1]);
    }
  }
  const points = rings.slice(LOWEST).map(({ count, frequency, power }): Point => [frequency / count, power / count]);
  return points.every(([, power]) => power > NO_POWER) ? points : [];
}

/** Every octave counts equally, though the higher ones hold more rings. */
function perOctave(frequency: number): number {
  return 1 / frequency;
}

export const fourierSlope: Measure = {
  scores: {
    fourier_slope: {
      meaning: 'how fast power falls with frequency: 0 for noise, near -2 for nature',
      range: 'any, mostly -4 to 0',
    },
  },
  judge(picture) {
    const rings = ringPowers(picture);
    if (rings.length === 0) {
      return {
        scores: { fourier_slope: null },
        note: 'no Fourier slope: the picture is under 17 px on a side, or lacks some frequencies',
      };
    }
    return { scores: { fourier_slope: fitLogLog(rings, perOctave).slope } };
  },
  explain(picture): Evidence {
    const points = ringPowers(picture);
    if (points.length === 0) return {};
    const data = { name: 'mean power of a ring', points };
    return {
      spectrum: {
        title: 'Fourier slope',
        style: 'log-log',
        x: 'cycles across the shorter side',
        y: 'power',
        data,
        model: fittedSeries(points, perOctave),
      },
    };
  },
};
