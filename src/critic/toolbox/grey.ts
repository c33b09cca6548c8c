// Grey pictures as Pillow makes and resizes them, level for level.
import type { Size } from '../../drawing/page.js';
import type { Workspace } from '../../kernels/workspace.js';
import { sin, sum } from '../../math/functions.js';
import type { Picture } from '../picture.js';

/** One 8-bit level a pixel, in a workspace. */
export interface Grey extends Size {
  levels: Uint8Array;
  workspace: Workspace;
}

export function blankGrey({ width, height }: Size, workspace: Workspace): Grey {
  return { width, height, workspace, levels: workspace.take(Uint8Array, width * height) };
}

/** By the weights of BT.601. */
export function greyOf(picture: Picture): Grey {
  const grey = blankGrey(picture, picture.workspace);
  picture.kernels.writeLuma(picture.data.byteOffset, grey.levels.byteOffset, picture.area);
  return grey;
}

export function histogramOf({ levels, workspace }: Grey): Int32Array {
  const histogram = workspace.take(Int32Array, 256);
  workspace.kernels.countLevels(levels.byteOffset, levels.length, histogram.byteOffset);
  return histogram;
}

export function meanOf(grey: Grey): number {
  return histogramOf(grey).reduce((total, count, level) => total + count * level, 0) / grey.levels.length;
}

/** The side of the largest square that fits and is a power of two. */
export function powerOfTwoWithin({ width, height }: Size): number {
  return 1 << (31 - Math.clz32(Math.min(width, height)));
}

interface Filter {
  /** The distance from which the weight is 0. */
  reach: number;
  weightAt(distance: number): number;
}

function sinc(x: number): number {
  return x === 0 ? 1 : sin(Math.PI * x) / (Math.PI * x);
}

const LANCZOS: Filter = { reach: 3, weightAt: (x) => sinc(x) * sinc(x / 3) };

/** Keys's cubic, with a = -1/2. */
export const BICUBIC: Filter = {
  reach: 2,
  weightAt: (x) => (x < 1 ? (1.5 * x - 2.5) * x * x + 1 : -0.5 * (((x - 5) * x + 8) * x - 4)),
};

const WHOLE_WEIGHT = 1 << 22;

/** For each new pixel along one axis: its first old pixel, how many it has, and their weights in a row of `taps`. */
interface Weighing {
  firsts: Int32Array;
  counts: Int32Array;
  weights: Int32Array;
  taps: number;
}

function weighing(from: number, to: number, filter: Filter, workspace: Workspace): Weighing {
  const scale = from / to;
  const stretch = Math.max(scale, 1);
  const reach = filter.reach * stretch;
  const taps = 4 * Math.ceil((2 * reach + 1) / 4);
  const [firsts, counts, weights] = [to, to, to * taps].map((length) => workspace.take(Int32Array, length));
  for (let at = 0; at < to; at++) {
    const centre = (at + 0.5) * scale;
    firsts[at] = Math.max(centre - reach + 0.5, 0);
    counts[at] = Math.min(Math.trunc(centre + reach + 0.5), from) - firsts[at];
    const raw: number[] = [];
    for (let tap = 0; tap < counts[at]; tap++) {
      const distance = Math.abs(firsts[at] + tap - centre + 0.5) / stretch;
      raw.push(distance < filter.reach ? filter.weightAt(distance) : 0);
    }
    const total = sum(raw);
    raw.forEach((weight, tap) => (weights[at * taps + tap] = (weight / total) * WHOLE_WEIGHT + Math.sign(weight) / 2));
  }
  return { firsts, counts, weights, taps };
}

function withWidth(grey: Grey, width: number, filter: Filter): Grey {
  if (width === grey.width) return grey;
  const { workspace, height } = grey;
  const out = blankGrey({ width, height }, workspace);
  const { firsts, weights, taps } = weighing(grey.width, width, filter, workspace);
  for (let y = 0; y < height; y++) {
    const [row, newRow] = [grey.levels.byteOffset + y * grey.width, out.levels.byteOffset + y * width];
    workspace.kernels.filterRow(row, firsts.byteOffset, weights.byteOffset, taps, newRow, width);
  }
  return out;
}

function withHeight(grey: Grey, height: number, filter: Filter): Grey {
  if (height === grey.height) return grey;
  const { workspace, width } = grey;
  const out = blankGrey({ width, height }, workspace);
  const { firsts, counts, weights, taps } = weighing(grey.height, height, filter, workspace);
  for (let y = 0; y < height; y++) {
    const [rows, newRow] = [grey.levels.byteOffset + firsts[y] * width, out.levels.byteOffset + y * width];
    workspace.kernels.blendRows(rows, width, weights.byteOffset + 4 * y * taps, counts[y], newRow);
  }
  return out;
}

/** Across and then down, with the levels rounded after each. */
export function resized(grey: Grey, { width, height }: Size, filter: Filter): Grey {
  return withHeight(withWidth(grey, width, filter), height, filter);
}

/** Through Lanczos's filter, with the sides rounded down. There is none if that leaves a side of 0. */
export function scaledBy(grey: Grey, factor: number): Grey | undefined {
  const [width, height] = [Math.trunc(grey.width * factor), Math.trunc(grey.height * factor)];
  return width > 0 && height > 0 ? resized(grey, { width, height }, LANCZOS) : undefined;
}
