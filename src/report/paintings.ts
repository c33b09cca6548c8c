import { range } from 'd3-array';
import { html } from 'hono/html';
import { Random } from '../math/random.js';
import type { Kept } from '../runs/kept-paintings.js';
import { type Group, runName } from './groups.js';
import type { History } from './history.js';
import { type Markup, figureMaker, grid } from './page.js';

/** With more small paintings than this, a report shows every second generation, or third, and so stays under 10 MB. */
const MOST_THUMBNAILS = 800;
const SAMPLE = 24;

function nameOf(group: Group, history: History): string {
  return group.histories.length === 1 && group.name === runName(history)
    ? group.name
    : `${group.name}, seed ${history.run.settings.seed}`;
}

export function eachRun(all: Group[]): { name: string; history: History }[] {
  return all.flatMap((group) => group.histories.map((history) => ({ name: nameOf(group, history), history })));
}

function captionOf({ fitness, coverage, ic, pc, objective, generation }: History['champion']): Markup {
  if (typeof fitness !== 'number') return html`objective ${objective?.toPrecision(4)}, in generation ${generation}`;
  return html`fitness ${fitness.toFixed(2)}, in generation ${generation}<br />coverage
    ${(100 * Number(coverage)).toFixed(1)}%, IC ${ic?.toFixed(3)}, PC ${pc?.toFixed(4) ?? 'none'}`;
}

export async function championsOf(all: Group[]): Promise<Markup> {
  const runs = eachRun(all);
  const figureOf = figureMaker(runs.length > 24 ? 256 : 600);
  const figures: Markup[] = [];
  for (const { name, history } of runs) {
    const caption = html`<b>${name}</b><br />${captionOf(history.champion)}`;
    figures.push(await figureOf(await history.run.painting(), caption, `The champion of ${name}`));
  }
  return grid(270, figures);
}

/** For each run, a strip of kept paintings. Only a group's first run starts open. */
async function stripsOf(all: Group[], kept: Kept, choose: (history: History) => number[]): Promise<Markup[]> {
  const figureOf = figureMaker(96);
  const strips: Markup[] = [];
  for (const { name, history } of eachRun(all)) {
    const figures: Markup[] = [];
    for (const generation of choose(history)) {
      figures.push(
        await figureOf(await history.run.painting(generation, kept), `${generation}`, `Generation ${generation}`),
      );
    }
    const isFirst = all.some(({ histories }) => histories[0] === history);
    strips.push(
      html`<details ${isFirst ? 'open' : ''}>
        <summary>${name}</summary>
        ${grid(kept === 'best' ? 64 : 96, figures)}
      </details>`,
    );
  }
  return strips;
}

export async function bestOfEachGeneration(all: Group[]): Promise<Markup> {
  const stride = Math.ceil(
    eachRun(all).reduce((total, { history }) => total + history.generations.length, 0) / MOST_THUMBNAILS,
  );
  const strips = await stripsOf(all, 'best', ({ generations }) => range(0, generations.length, stride));
  return html`${stride > 1 ? html`<p>One generation in ${stride} is shown.</p>` : ''}${strips}`;
}

export function randomSamples(all: Group[]): Promise<Markup[]> {
  const count = Math.max(1, Math.min(SAMPLE, Math.floor(MOST_THUMBNAILS / 4 / eachRun(all).length)));
  return stripsOf(all, 'sample', ({ run }) =>
    Random.of(run.settings.seed, 'report')
      .shuffled(range(run.generationsDone))
      .slice(0, count)
      .sort((a, b) => a - b),
  );
}
