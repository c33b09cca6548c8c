import { type Kernels, Workspace } from '../kernels/workspace.js';

/** Elementary functions that give the same bits in every JavaScript engine. Whatever feeds a drawing uses these. */
export const { sin, cos, tanh, exp, log, pow, atan2 }: Kernels = new Workspace(0).kernels;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}
