import { bisectLeft } from 'd3-array';
import type { Marks } from './drawing.js';

/** The indices of each stroke's marks, with the strokes in the order they began. Marks that have no strokes are one each. */
export function strokesOf({ x, stroke }: Marks): number[][] {
  const strokes = new Map<number, number[]>();
  for (let mark = 0; mark < x.length; mark++) {
    const key = stroke ? stroke[mark] : mark;
    if (!strokes.get(key)?.push(mark)) strokes.set(key, [mark]);
  }
  return [...strokes.values()];
}

/** How many marks are made in a share of a drawing's time. Marks that have no times come at an even pace. */
export function marksBy({ x, time }: Marks, share: number): number {
  if (!time || share >= 1 || x.length === 0) return Math.round(x.length * Math.min(share, 1));
  return bisectLeft(time, share * time[time.length - 1]);
}

/** From one mark's centre to another's. */
export function markDistance({ x, y }: Marks, from: number, to: number): number {
  const [across, down] = [x[to] - x[from], y[to] - y[from]];
  return Math.sqrt(across * across + down * down);
}
