import { range } from 'd3-array';
import { html } from 'hono/html';
import { placeOf } from '../../evolution/descriptors.js';
import { gridOf } from '../../evolution/settings.js';
import type { RunFolder } from '../run-folder.js';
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
    if (!grid) continue;
    const cells = range(grid.side * grid.side).map(() => html`<span></span>` as Markup);
    for (const { cell, objective } of run.elites) {
      const [across, up] = placeOf(grid, cell);
      const { drawing } = await run.elite([across, up]);
      const caption = `${across},${up} · ${objective.toPrecision(3)}`;
      cells[(grid.side - 1 - up) * grid.side + across] = await figureOf(drawing, caption, `Cell ${across},${up}`);
    }
    const [x, y] = grid.axes.map(({ name, least, most }) => `${name}, from ${least} to ${most}`);
    maps.push(
      html`<details ${maps.length === 0 ? 'open' : ''}>
        <summary>${name}: ${run.elites.length} of ${cells.length} cells</summary>
        <p>
          Rightward is ${x}. Upward is ${y}. Each painting has its cell, for <code>render --cell</code>, and its
          objective.
        </p>
        <div class="grid tight map" style="grid-template-columns:repeat(${grid.side},minmax(0,1fr))">${cells}</div>
      </details>`,
    );
  }
  return maps;
}
