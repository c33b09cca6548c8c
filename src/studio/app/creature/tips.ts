import type { Point } from '../../../math/line.js';
import type { Recording } from './recording.js';

/** A slow brush leaves no mark in some steps. */
const STEPS_REMEMBERED = 6;

/** The ends of the strokes that are being painted at a step. A droplet is no stroke. */
export function tipsAt({ drawing, markCounts }: Recording, step: number): Point[] {
  const { x, y, stroke } = drawing.marks;
  const begun = new Set<number>();
  const tips = new Map<number, Point>();
  for (let mark = markCounts[Math.max(0, step - STEPS_REMEMBERED)]; stroke && mark < markCounts[step]; mark++) {
    if (begun.has(stroke[mark])) tips.set(stroke[mark], [x[mark], y[mark]]);
    begun.add(stroke[mark]);
  }
  return [...tips.values()];
}
