import { html } from 'hono/html';
import { mapAround, placeOf } from '../search/grid.js';
import { gridOf } from '../evolution/settings.js';
import type { RunFolder } from '../runs/run-folder.js';
import { type Markup, figureMaker } from './page.js';

/** Past this many pixels of maps in all, their paintings get smaller, so that the report stays under 10 MB. */
const MOST_PIXELS = 5_000_000;

/** For each run that keeps a map of styles, the best painting of each cell, in its place. */
export async function styleMaps(runs: { name: string; run: RunFolder }[]): Promise<Markup[]> {
  const count = runs.reduce((total, { run }) => total + run.elites.length, 0);
  const figureOf = figureMaker(Math.max(24, Math.min(160, Math.floor(Math.sqrt(MOST_PIXELS / count)))));
  const maps: Markup[] = [];
  for (const { name, run } of runs) {
    const grid = gridOf(run.settings);
    if (!grid || run.elites.length === 0) continue;
    const figures = new Map<number, Markup>();
    for (const { cell, objective } of run.elites) {
      const place = placeOf(grid, cell);
      figures.set(
        cell,
        await figureOf(await run.elite(place), `${place.join()} · ${objective.toPrecision(3)}`, `Cell ${place.join()}`),
      );
    }
    const { rows, captions } = mapAround(grid, [...figures.keys()]);
    maps.push(
      html`<details ${maps.length === 0 ? 'open' : ''}>
        <summary>${name}: ${figures.size} of ${grid.side * grid.side} cells</summary>
        <p>
          Rightward is ${captions[0]}. Upward is ${captions[1]}. Each painting has its cell, for
          <code>render --cell</code>, and its objective.
        </p>
        <div class="grid tight map" style="grid-template-columns:repeat(${rows[0].length},minmax(0,160px))">
          ${rows.flat().map((cell) => figures.get(cell) ?? html`<span></span>`)}
        </div>
      </details>`,
    );
  }
  return maps;
}
