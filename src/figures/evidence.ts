import * as Plot from '@observablehq/plot';
import type { Chart } from '../critic/evidence.js';
import { COLOURS, type Frame } from './frame.js';

/** The chart of what a measure saw. */
export function evidenceFrame({ title, style, x, y, data, model }: Chart): Frame {
  const [fill, stroke] = COLOURS;
  const isLog = style === 'log-log';
  const dataMark = isLog
    ? Plot.dot(data.points, { fill, r: data.points.length > 30 ? 2 : 4 })
    : Plot.rectY(data.points, { x1: ([at]: number[]) => at - 0.45, x2: ([at]: number[]) => at + 0.45, y: '1', fill });
  return {
    title,
    key: [
      [data.name, fill],
      [model.name, stroke],
    ],
    x: { label: x, ...(isLog && { type: 'log', base: 2, inset: 12 }) },
    y: { label: y, ...(isLog && { type: 'log', ticks: 4, inset: 12 }) },
    marks: [dataMark, Plot.line(model.points, { stroke, strokeWidth: 2 })],
  };
}
