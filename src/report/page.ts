// The parts of a self-contained page. `html` escapes every value that is not itself markup.
import { html, raw } from 'hono/html';
import { Easel } from '../media/easel.js';
import type { Artwork } from '../recipe/draw.js';
import { type SeriesChart, seriesFrame } from '../figures/series.js';
import { chartSvg } from '../exports/charts.js';
import { toCsv } from '../files/csv.js';
import { dataUrl } from '../files/data-url.js';
import { toSharp } from '../files/images.js';

export { dataUrl };

export type Markup = ReturnType<typeof html>;

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #222; background: #f6f4ef; max-width: 1240px; margin: auto; padding: 24px 24px 64px }
h1 { font-size: 28px; margin: 8px 0; overflow-wrap: anywhere } h2 { margin: 40px 0 8px; font-size: 20px } h3, summary { font-size: 15px; font-weight: 600; margin: 14px 0 6px }
p { max-width: 80ch; color: #555; margin: 6px 0 12px } a { color: #00609a } summary { cursor: pointer }
table { border-collapse: collapse; background: white; font-variant-numeric: tabular-nums }
th, td { padding: 6px 14px; text-align: left; border-bottom: 1px solid #e4e0d6; vertical-align: top }
td:first-child { min-width: 10ch }
figure { margin: 0 } figcaption { color: #555; font-size: 13px; overflow-wrap: anywhere }
.grid { display: grid; gap: 16px; grid-template-columns: repeat(auto-fill, minmax(min(var(--least), 100%), 1fr)) }
.grid.tight { gap: 4px } .tight figcaption { font-size: 11px; text-align: center }
.grid img, .grid svg { display: block; width: 100%; height: auto }
.map span { aspect-ratio: 1; align-self: start; background: #ebe8df }
.chart { background: white; padding: 8px } .chart figcaption { padding: 4px 12px }`;

export async function page(title: string, body: Markup): Promise<string> {
  const markup = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        <style>
          ${raw(STYLE)}
        </style>
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
      </body>
    </html>`;
  return String(markup);
}

export function csvLink(label: string, name: string, records: readonly object[]): Markup {
  return html`<a download="${name}.csv" href="${dataUrl('text/csv', toCsv(records))}">${label}</a>`;
}

/** A chart, with links that save it and its data. */
export function chartFigure(name: string, chart: SeriesChart, caption: string = ''): Markup {
  const svg = chartSvg(seriesFrame(chart));
  const records = chart.data.map(({ series, variant, x, y, ...interval }) => ({
    series,
    ...(variant && { variant }),
    [chart.x]: x,
    [chart.y]: y,
    ...interval,
  }));
  return html`<figure class="chart">
    ${raw(svg)}
    <figcaption>
      ${caption} <a download="${name}.svg" href="${dataUrl('image/svg+xml', svg)}">SVG</a> ·
      ${csvLink('CSV', name, records)}
    </figcaption>
  </figure>`;
}

/** Figures in columns at least `least` pixels wide. */
export function grid(least: number, figures: Markup[]): Markup {
  return html`<div class="grid ${least < 150 ? 'tight' : ''}" style="--least:${least}px">${figures}</div>`;
}

export function table(header: string[], rows: (string | number)[][]): Markup {
  return html`<table>
    <tr>
      ${header.map((cell) => html`<th>${cell}</th>`)}
    </tr>
    ${rows.map(
      (row) =>
        html`<tr>
          ${row.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
    )}
  </table>`;
}

/** A function that makes a captioned figure of an artwork, `side` pixels wide. Await one call before the next. */
export function figureMaker(
  side: number,
): (artwork: Artwork, caption: Markup | string, alt: string) => Promise<Markup> {
  // Dabs that are smaller than a pixel look too faint, so a small picture is shrunk from a larger one.
  const easel = new Easel({ width: Math.max(side, 256), height: Math.max(side, 256) });
  return async ({ drawing, recipe }, caption, alt) => {
    const webp = await toSharp(easel.show(drawing, recipe.style))
      .resize(side)
      .webp({ quality: 60, effort: 1 })
      .toBuffer();
    return html`<figure>
      <img alt="${alt}" src="${dataUrl('image/webp', webp)}" />
      <figcaption>${caption}</figcaption>
    </figure>`;
  };
}
