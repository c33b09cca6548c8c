import { meanEstimate } from '../src/math/statistics.js';

/** Milliseconds that one call takes: the median of several, after one to warm up. */
export async function time(work: () => unknown, repeats: number = 5): Promise<number> {
  await work();
  const times: number[] = [];
  for (let i = 0; i < repeats; i++) times.push(await timeOnce(work));
  return median(times);
}

export async function timeOnce(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export type Target = ['at least' | 'at most', number];

/** Prints a figure beside its target, with the measurements that it came from. */
export function report(what: string, figure: number, [side, bound]: Target, detail: string): void {
  const met = side === 'at least' ? figure >= bound : figure <= bound;
  console.log(`${met ? 'met   ' : 'MISSED'} ${what}: ${Number(figure.toPrecision(3))} (${side} ${bound}; ${detail})`);
}

export function milliseconds(...times: number[]): string {
  return `${times.map((each) => Number(each.toPrecision(3))).join(' against ')} ms`;
}

/** A mean, and its 95% interval. */
export function inWords(values: number[]): string {
  const { value, low, high } = meanEstimate(values);
  return `${value.toPrecision(3)}, from ${low.toPrecision(3)} to ${high.toPrecision(3)}`;
}
