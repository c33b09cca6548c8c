import * as Plot from '@observablehq/plot';
import { groups } from 'd3-array';
import { type Frame, colourAt } from './frame.js';

/** One point of a line, with an interval if it has one. A series may have two variants, of which the second is dashed. */
export interface Datum {
  series: string;
  variant?: string;
  x: number;
  y: number;
  low?: number;
  high?: number;
}

export interface SeriesChart {
  title: string;
  x: string;
  y: string;
  data: Datum[];
  /** Dots in place of lines. */
  scatter?: boolean;
  width?: number;
}

export function seriesFrame({ title, x, y, data, scatter, width }: SeriesChart): Frame {
  const series = groups(data, (datum) => datum.series);
  const variants = [...new Set(data.map(({ variant }) => variant))];
  const marks = series.flatMap(([, all], index) =>
    groups(all, (datum) => datum.variant).map(([variant, points]) => {
      const colour = colourAt(index);
      if (scatter || points.length === 1) {
        return Plot.dot(points, { x: 'x', y: 'y', fill: colour, fillOpacity: 0.55, r: 2.8 });
      }
      return [
        Plot.areaY(
          points.filter(({ low, high }) => low !== high),
          { x: 'x', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.13 },
        ),
        Plot.line(points, {
          x: 'x',
          y: 'y',
          stroke: colour,
          strokeWidth: 1.6,
          strokeDasharray: variant === variants[1] && variant ? '4 3' : undefined,
        }),
      ];
    }),
  );
  const key: Frame['key'] = series.map(([name], index) => [name, colourAt(index)]);
  const isWhole = data.every((datum) => Number.isInteger(datum.x));
  return {
    title: variants.length > 1 ? `${title}: ${variants[0]} (solid), ${variants[1]} (dashed)` : title,
    width,
    key,
    x: {
      label: x,
      inset: 6,
      ...(isWhole && { tickFormat: (tick: number) => (Number.isInteger(tick) ? String(tick) : '') }),
    },
    y: { label: y, nice: true },
    marks,
  };
}
