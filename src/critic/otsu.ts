import { sum } from '../math/functions.js';

/** The level at or below which a pixel is dark, by Otsu's method. A flat picture has none. */
export function otsuThreshold(histogram: Int32Array): number | undefined {
  const area = sum(histogram);
  const total = histogram.reduce((levels, count, level) => levels + count * level, 0);
  let best: { level?: number; variance: number } = { variance: 0 };
  for (let level = 0, dark = 0, darkTotal = 0; level < 255; level++) {
    dark += histogram[level];
    darkTotal += histogram[level] * level;
    if (dark === 0 || dark === area) continue;
    const gap = darkTotal / dark - (total - darkTotal) / (area - dark);
    const variance = dark * (area - dark) * gap * gap;
    if (variance > best.variance) best = { level, variance };
  }
  return best.level;
}
