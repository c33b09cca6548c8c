import { type Kernels, Workspace } from '../kernels/workspace.js';

/** Elementary functions that give the same bits in every JavaScript engine. Whatever feeds a drawing uses these. */
export const { sin, cos, tanh, exp, log, pow, atan2 }: Kernels = new Workspace(0).kernels;

/** 1.5 x 2^52 */
const ROUNDER = 6755399441055744;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The nearest whole number to a value below 2^51 in size. Halves go to the even one, as in NumPy. */
export function roundHalfEven(value: number): number {
  // The sum has no bits left for a fraction, so IEEE arithmetic does the rounding.
  return value + ROUNDER - ROUNDER;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}
