import type { Workspace } from '../kernels/workspace.js';
import { cos, sin } from '../math/functions.js';

/** Power below this is rounding error. One pixel that is off by one level gives a power of 1. */
export const NO_POWER = 1e-9;

/** An array of complex numbers, and the function that transforms it in place. */
type Transformer = [values: Float64Array, transform: () => void];

export function powerOfTwoFrom(length: number): number {
  return 1 << (32 - Math.clz32(length - 1));
}

/** Bluestein's method, which turns a transform of any length into a convolution with a chirp. */
function chirpTransformer(length: number, workspace: Workspace): Transformer {
  const padded = powerOfTwoFrom(2 * length - 1);
  const [values, transform] = transformer(padded, workspace);
  const [chirp, response] = [length, padded].map((count) => workspace.take(Float64Array, 2 * count));
  for (let k = 0; k < length; k++) {
    const angle = (Math.PI * ((k * k) % (2 * length))) / length;
    chirp.set([cos(angle), -sin(angle)], 2 * k);
    for (const at of [k, (padded - k) % padded]) values.set([cos(angle) / padded, sin(angle) / padded], 2 * at);
  }
  transform();
  response.set(values);
  /** Multiplies the values by `factors`. A sign of -1 conjugates, which makes a forward transform an inverse one. */
  const multiply = (factors: Float64Array, signBefore: number, signAfter: number): void => {
    for (let at = 0; at < factors.length; at += 2) {
      const real = values[at];
      const imaginary = signBefore * values[at + 1];
      values[at] = real * factors[at] - imaginary * factors[at + 1];
      values[at + 1] = signAfter * (real * factors[at + 1] + imaginary * factors[at]);
    }
  };
  return [
    values.subarray(0, 2 * length),
    () => {
      multiply(chirp, 1, 1);
      values.fill(0, 2 * length);
      transform();
      multiply(response, 1, -1);
      transform();
      multiply(chirp, -1, 1);
    },
  ];
}

/** The discrete Fourier transform of any length. Powers of two are fastest. */
export function transformer(length: number, workspace: Workspace): Transformer {
  if (length !== powerOfTwoFrom(length)) return chirpTransformer(length, workspace);
  const [values, twiddles] = [workspace.take(Float64Array, 2 * length), workspace.take(Float64Array, length)];
  workspace.kernels.writeTwiddles(twiddles.byteOffset, length);
  return [values, () => workspace.kernels.transformFourier(values.byteOffset, length, twiddles.byteOffset)];
}
