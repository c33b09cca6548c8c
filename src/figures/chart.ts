import * as Plot from '@observablehq/plot';
import type { Chart } from '../critic/evidence.js';

const COLOURS = { data: '#2f6f9f', model: '#d9542b', text: '#222222' };

/** Draws a chart as an SVG element that stands alone. In Node, pass a document from `linkedom`. */
export function drawChart(chart: Chart, document: Document): Element {
  const { title, x, y, data, model } = chart;
  const isLog = chart.style === 'log-log';
  const dataMark = !isLog
    ? Plot.rectY(data.points, {
        x1: ([at]: number[]) => at - 0.45,
        x2: ([at]: number[]) => at + 0.45,
        y: '1',
        fill: COLOURS.data,
      })
    : Plot.dot(data.points, { fill: COLOURS.data, r: data.points.length > 30 ? 2 : 4 });
  const heading = { frameAnchor: 'top-left', dx: -50 } as const;
  const key = { frameAnchor: 'top-right', fontSize: 13 } as const;
  const figure = Plot.plot({
    document,
    width: 640,
    height: 420,
    marginTop: 64,
    marginLeft: 66,
    marginBottom: 46,
    inset: isLog ? 12 : 0,
    x: { label: x, ...(isLog && { type: 'log', base: 2 }) },
    y: { label: y, grid: true, labelAnchor: 'center', ...(isLog && { type: 'log', ticks: 4 }) },
    marks: [
      dataMark,
      Plot.line(model.points, { stroke: COLOURS.model, strokeWidth: 2 }),
      Plot.text([title], { ...heading, dy: -52, fontSize: 16, fontWeight: 'bold' }),
      Plot.text([data.name], { ...key, dy: -52, fill: COLOURS.data }),
      Plot.text([model.name], { ...key, dy: -34, fill: COLOURS.model }),
    ],
  });
  figure.setAttribute('color', COLOURS.text);
  figure.setAttribute('font-size', '12');
  figure.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  figure.insertAdjacentHTML('afterbegin', '<rect width="100%" height="100%" fill="white"></rect>');
  return figure;
}
