import { html } from 'hono/html';
import { inWords, intervalText } from '../evolution/wording.js';
import { medianEstimate } from '../math/statistics.js';
import { curvesOf } from './curves.js';
import { type Group, groupRuns, runName, tidyRecords } from './groups.js';
import type { History } from './history.js';
import { type Markup, csvLink, grid, page, table } from './page.js';
import { bestOfEachGeneration, championsOf, eachRun, randomSamples } from './paintings.js';
import { styleMaps } from './styles.js';

function medianText(values: (number | null)[], digits: number): string {
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return 'none';
  const { value, low, high } = medianEstimate(known);
  return value.toFixed(digits) + (known.length > 1 ? ` (${low.toFixed(digits)} to ${high.toFixed(digits)})` : '');
}

/** For one run, a mean over fresh poses. For several, the median of theirs. */
function usualText(histories: History[], whose: 'champion' | 'reliable'): string {
  const intervals = histories.map(({ usual }) => usual?.[whose].fitness);
  if (intervals.length === 1) return intervalText(intervals[0]);
  return medianText(
    intervals.map((each) => each?.mean ?? null),
    1,
  );
}

function summaryOf(all: Group[]): Markup {
  const rows = all.map(({ name, histories }) => {
    const { settings, own = [] } = histories[0].run.record;
    const done = [...new Set(histories.map(({ run }) => run.generationsDone))].sort((a, b) => a - b);
    return [
      name,
      histories.map(({ run }) => run.settings.seed).join(', '),
      [
        inWords(settings),
        ...own.filter((part) => part !== 'search' || settings.search !== 'own').map((part) => `own ${part}`),
      ].join(', '),
      `${done.join(', ')}${done[0] < settings.generations ? ` of ${settings.generations}` : ''}`,
      medianText(
        histories.map(({ champion }) => champion.fitness ?? null),
        1,
      ),
      usualText(histories, 'champion'),
      usualText(histories, 'reliable'),
      medianText(
        histories.map(({ diversity }) => diversity),
        2,
      ),
    ];
  });
  return table(
    [
      '',
      'seeds',
      'settings',
      'generations',
      "best painting's fitness",
      "its creature's usual fitness",
      'the most reliable creature',
      'diversity',
    ],
    rows,
  );
}

/** The report on some runs, as one page that needs nothing else. `lead` comes first. */
export async function reportPage(histories: History[], title?: string, lead: Markup | string = ''): Promise<string> {
  const all = groupRuns(histories);
  const grouped = all.some((group) => group.histories.length > 1);
  const maps = await styleMaps(eachRun(all).map(({ name, history: { run } }) => ({ name, run })));
  return page(
    title ?? (all.length <= 3 ? all.map(({ name }) => name).join(' · ') : `${histories.length} runs`),
    html`${lead}${summaryOf(all)}
      <p>
        One painting's score is partly luck. A usual fitness is the mean over starting poses that the run had not seen,
        with its 95% interval.
        ${grouped ? 'Runs that differ only in seed are grouped: figures and lines are their medians, and brackets and bands 95% bootstrap intervals.' : ''}
        ${csvLink('Every generation of every run, as CSV', 'generations', tidyRecords(all, runName))}
      </p>
      <h2>Champions</h2>
      ${await championsOf(all)}
      ${
        maps.length > 0
          ? html`<h2>Styles</h2>
              ${maps}`
          : ''
      }
      <h2>Learning</h2>
      ${grid(480, curvesOf(all))}
      <h2>The best of each generation</h2>
      ${await bestOfEachGeneration(all)}
      <h2>A random sample</h2>
      ${await randomSamples(all)}`,
  );
}
