import { pow } from '../../math/functions.js';
import type { Picture } from '../picture.js';

/** The light of each sRGB level. */
const LINEAR = Float64Array.from({ length: 256 }, (_, level) =>
  level / 255 > 0.04045 ? pow((level / 255 + 0.055) / 1.055, 2.4) : level / 255 / 12.92,
);

export type LabRow = [lightness: Float64Array, a: Float64Array, b: Float64Array];

/** Gives a function for the CIE L*a*b* of `count` pixels from (x, y) on. Each row that it returns overwrites the last. */
export function labReader(
  { workspace, kernels, data, width }: Picture,
  count: number,
): (x: number, y: number) => LabRow {
  const linear = workspace.take(Float64Array, LINEAR.length);
  linear.set(LINEAR);
  const [lightness, a, b] = [count, count, count].map((length) => workspace.take(Float64Array, length));
  return (x, y) => {
    const pixels = data.byteOffset + 4 * (y * width + x);
    kernels.writeLab(pixels, count, linear.byteOffset, lightness.byteOffset, a.byteOffset, b.byteOffset);
    return [lightness, a, b];
  };
}
