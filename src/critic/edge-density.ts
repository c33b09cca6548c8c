// Edge density: the share of pixels on Canny's edges (Rosenholtz, Li and Nakano, 2007).
// All sums are whole numbers, so a turned or mirrored picture has exactly the same edges.
import { clamp, sum } from '../math/functions.js';
import { inkImage } from './evidence.js';
import type { Measure } from './measure.js';
import type { Picture } from './picture.js';

/** Shares of the strongest gradient: an edge starts above the high one and goes on above the low one. */
const THRESHOLDS = { low: 0.11, high: 0.27 };
/** Smoothing needs two pixels of border, Sobel one and thinning one. */
const BORDER = 4;
const WHOLE = 2;

/** The luminance with its outermost pixels repeated into a border, under a binomial blur whose deviation is 1 px. */
function smoothed({ luminance, width, height, workspace }: Picture, stride: number): Uint16Array {
  const levels = workspace.take(Uint16Array, stride * (height + 2 * BORDER));
  for (let y = -BORDER; y < height + BORDER; y++) {
    const row = luminance.subarray(clamp(y, 0, height - 1) * width).subarray(0, width);
    const start = (y + BORDER) * stride;
    levels
      .fill(row[0], start, start + BORDER)
      .fill(row[width - 1], start + BORDER + width, start + stride)
      .set(row, start + BORDER);
  }
  // Each pass writes a pixel's sum to the first of its five sources, so it can work in place. That shifts it back by two.
  for (const step of [1, stride]) {
    for (let at = 0; at < levels.length - 4 * step; at++) {
      levels[at] += 4 * (levels[at + step] + levels[at + 3 * step]) + 6 * levels[at + 2 * step] + levels[at + 4 * step];
    }
  }
  return levels;
}

/** Sobel's squared gradient, and which way it points: across, down, falling or rising. */
function gradientsOf(
  levels: Uint16Array,
  stride: number,
  { workspace, width, height }: Picture,
): { strengths: Float32Array; directions: Uint8Array } {
  const strengths = workspace.take(Float32Array, levels.length);
  const directions = workspace.take(Uint8Array, levels.length);
  for (let y = 1; y <= height + 2; y++) {
    for (let at = y * stride + 1; at <= y * stride + width + 2; at++) {
      const falling = levels[at + stride + 1] - levels[at - stride - 1];
      const rising = levels[at - stride + 1] - levels[at + stride - 1];
      const dx = falling + rising + 2 * (levels[at + 1] - levels[at - 1]);
      const dy = falling - rising + 2 * (levels[at + stride] - levels[at - stride]);
      strengths[at] = dx * dx + dy * dy;
      directions[at] =
        Math.abs(dx) > (1 + Math.SQRT2) * Math.abs(dy)
          ? 0
          : Math.abs(dy) > (1 + Math.SQRT2) * Math.abs(dx)
            ? 1
            : dx * dy > 0
              ? 2
              : 3;
    }
  }
  return { strengths, directions };
}

/** For each pixel: 2 on an edge, 1 where it shares the edge with an equal neighbour, and otherwise 0. */
function edgesOf(picture: Picture): Uint8Array {
  const { width, height, area, workspace } = picture;
  const stride = width + 2 * BORDER;
  const { strengths, directions } = gradientsOf(smoothed(picture, stride), stride, picture);
  const steps = [1, stride, stride + 1, stride - 1];
  const placeOf = (x: number, y: number): number => (y + 2) * stride + x + 2;
  let strongest = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) strongest = Math.max(strongest, strengths[placeOf(x, y)]);
  }
  const [low, high] = [THRESHOLDS.low, THRESHOLDS.high].map((share) => share * share * strongest);

  const ridges = workspace.take(Uint8Array, strengths.length);
  const pending = workspace.take(Int32Array, area);
  const edges = workspace.take(Uint8Array, strengths.length);
  let count = 0;
  const follow = (at: number): void => {
    edges[at] = ridges[at];
    pending[count++] = at;
  };
  for (let y = 0; y < height; y++) {
    for (let at = placeOf(0, y); at < placeOf(width, y); at++) {
      if (strengths[at] <= low) continue;
      const before = strengths[at - steps[directions[at]]];
      const after = strengths[at + steps[directions[at]]];
      if (strengths[at] >= Math.max(before, after)) {
        ridges[at] = Number(strengths[at] > before) + Number(strengths[at] > after);
      }
      if (ridges[at] > 0 && strengths[at] > high) follow(at);
    }
  }
  while (count > 0) {
    const at = pending[--count];
    for (const step of steps) {
      if (ridges[at + step] > edges[at + step]) follow(at + step);
      if (ridges[at - step] > edges[at - step]) follow(at - step);
    }
  }
  for (let y = 0; y < height; y++) edges.copyWithin(y * width, placeOf(0, y), placeOf(width, y));
  return edges.subarray(0, area);
}

export const edgeDensity: Measure = {
  scores: { edge_density: { meaning: 'the share of pixels that lie on an edge', range: '0 to 1' } },
  judge: (picture) => ({ scores: { edge_density: sum(edgesOf(picture)) / WHOLE / picture.area } }),
  explain: (picture) => ({
    edges: inkImage(
      picture,
      edgesOf(picture).map((weight) => (255 * weight) / WHOLE),
    ),
  }),
};
