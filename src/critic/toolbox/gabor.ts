// Each pixel's strongest response to 24 odd Gabor filters, a full turn of them.
import type { Size } from '../../drawing/page.js';
import { cos, exp, sin } from '../../math/functions.js';
import { type Grey, blankGrey } from './grey.js';

export const ORIENTATIONS = 24;
/** The Toolbox rounds its filters to four decimals, so a response is a whole number of these parts of a level. */
export const PARTS = 10000;
/** After that rounding, a filter is 0 further out than this. */
const REACH = 7;
/** In radians a pixel. */
const FREQUENCY = Math.PI / 4;
/** The envelope's deviation, for a bandwidth of four octaves. */
const SIGMA = (2 / FREQUENCY) * Math.sqrt(Math.LN2 / 2) * (17 / 15);
/** The second half of the filters are the first with the sign changed. */
const FILTERS = ORIENTATIONS / 2;

export interface Responses extends Size {
  /** In `PARTS` of a level. */
  strengths: Int32Array;
  orientations: Int32Array;
}

interface Tap {
  x: number;
  y: number;
  envelope: number;
}

/** One of each pair of opposite points at which the filters are not 0. They are even in number, as a quarter turn keeps them. */
function halfOfTaps(): Tap[] {
  const taps: Tap[] = [];
  for (let y = 0; y <= REACH; y++) {
    for (let x = y === 0 ? 1 : -REACH; x <= REACH; x++) {
      const envelope = Math.round(PARTS * exp(-(x * x + y * y) / (2 * SIGMA * SIGMA)));
      if (envelope > 0) taps.push({ x, y, envelope });
    }
  }
  return taps;
}

function weightsOf(taps: Tap[], filter: number): number[] {
  const angle = (2 * Math.PI * filter) / ORIENTATIONS;
  return taps.map(({ x, y, envelope }) => Math.round(-envelope * sin(FREQUENCY * (x * sin(angle) + y * cos(angle)))));
}

/** Where a place outside 0 to `length` lies, if the picture is mirrored with its edge repeated. */
function mirrored(at: number, length: number): number {
  const inPair = (at < 0 ? -1 - at : at) % (2 * length);
  return inPair < length ? inPair : 2 * length - 1 - inPair;
}

function withBorder({ levels, width, height, workspace }: Grey): Grey {
  const padded = blankGrey({ width: width + 2 * REACH, height: height + 2 * REACH }, workspace);
  const columns = Int32Array.from({ length: padded.width }, (_, x) => mirrored(x - REACH, width));
  for (let y = 0, at = 0; y < padded.height; y++) {
    const row = mirrored(y - REACH, height) * width;
    for (let x = 0; x < columns.length; x++) padded.levels[at++] = levels[row + columns[x]];
  }
  return padded;
}

export function gaborResponses(grey: Grey): Responses {
  const { width, height, workspace } = grey;
  const padded = withBorder(grey);
  const taps = halfOfTaps();
  const offsets = workspace.take(Int32Array, taps.length);
  offsets.set(taps.map(({ x, y }) => y * padded.width + x));
  const weights = workspace.take(Int16Array, FILTERS * taps.length);
  for (let filter = 0; filter < FILTERS; filter++) weights.set(weightsOf(taps, filter), filter * taps.length);
  const differences = workspace.take(Int16Array, 8 * taps.length);
  const [strengths, orientations] = [0, 1].map(() => workspace.take(Int32Array, width * height));
  for (let y = 0; y < height; y++) {
    // The kernel ran on into this row from the one above.
    strengths.fill(0, y * width, (y + 1) * width);
    workspace.kernels.filterOddly(
      padded.levels.byteOffset + (y + REACH) * padded.width + REACH,
      width,
      offsets.byteOffset,
      taps.length,
      weights.byteOffset,
      FILTERS,
      differences.byteOffset,
      strengths.byteOffset + 4 * y * width,
      orientations.byteOffset + 4 * y * width,
    );
  }
  return { width, height, strengths, orientations };
}
