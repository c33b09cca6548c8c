import { join } from 'node:path';
import { range } from 'd3-array';
import { html } from 'hono/html';
import { habitsOf } from '../creature/track.js';
import type { EvolutionSettings } from '../evolution/settings.js';
import { jsonText } from '../files/files.js';
import { Pool } from '../workers/pool.js';
import { readHistory } from '../report/history.js';
import { table } from '../report/page.js';
import { reportPage } from '../report/report.js';
import { RunFolder } from '../runs/run-folder.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import { refuseOthersFiles, writeConclusions } from './conclusions.js';
import { type Experiment, type Replicate, creatureFindings } from './creature-claims.js';
import { FINDING_COLUMNS, findingRows, findingsTable } from './findings.js';

/** Habits are read from the best creature of each of this many last generations. */
const WATCHED = 16;

type Plan = Record<keyof Replicate, Partial<EvolutionSettings>>;

/** The paper's two experiments, one without sight, and one whose rollouts are long enough to cover half of the canvas. */
const FULL: Plan = {
  wide: { vision: 'wide' },
  narrow: { vision: 'narrow' },
  blind: { vision: 'none', generations: 50 },
  long: { vision: 'wide', generations: 16, seconds: 960 },
};

const SMALL = { generations: 3, population: 4, seconds: 20 };
const QUICK: Plan = {
  wide: { ...FULL.wide, ...SMALL },
  narrow: { ...FULL.narrow, ...SMALL },
  blind: { ...FULL.blind, ...SMALL, generations: 2 },
  long: { ...FULL.long, ...SMALL, generations: 2, seconds: 40 },
};

const CONCLUSIONS = ['wide.json', 'narrow.json', 'findings.md', 'report.html'] as const;

export type ReplicateRuns = Record<keyof Replicate, RunFolder>;

/** The study's runs for each seed, begun if need be. */
export async function openCreatureStudy(
  folder: string,
  seeds: number[],
  { quick, force }: { quick?: boolean; force?: boolean },
): Promise<ReplicateRuns[]> {
  await refuseOthersFiles(folder, CONCLUSIONS, force);
  const plan = quick ? QUICK : FULL;
  const all: ReplicateRuns[] = [];
  for (const seed of seeds) {
    const open = (name: keyof Plan): Promise<RunFolder> =>
      RunFolder.openOrCreate(join(folder, `${name}-${seed}`), { ...plan[name], seed });
    all.push({
      wide: await open('wide'),
      narrow: await open('narrow'),
      blind: await open('blind'),
      long: await open('long'),
    });
  }
  return all;
}

async function experimentOf(run: RunFolder, pool: Pool): Promise<Experiment> {
  const evaluator = pool.evaluator(await run.visionModel());
  const again = async (
    generation?: number,
    changes: Partial<CreatureRecipe['settings']> = {},
  ): ReturnType<typeof evaluator> => {
    const recipe = (await run.painting(generation)).recipe as CreatureRecipe;
    return evaluator({ recipe: { ...recipe, settings: { ...recipe.settings, ...changes } }, objective: 'fitness' });
  };
  const [blindfolded, ...watched] = await Promise.all([
    again(undefined, { vision: 'none' }),
    ...range(run.generationsDone)
      .slice(-WATCHED)
      .map((generation) => again(generation)),
  ]);
  return {
    ...(await readHistory(run)),
    habits: watched.map(({ track }) => habitsOf(track)),
    blindfolded: Number(blindfolded.scores.fitness),
  };
}

/** Tests the paper's claims on finished runs, and writes a page, the findings and the two champions. It returns the page's path. */
export async function concludeCreatureStudy(
  folder: string,
  runs: ReplicateRuns[],
  { workers, force }: { workers?: number; force?: boolean },
): Promise<string> {
  const pool = new Pool(workers);
  const replicates: Replicate[] = [];
  try {
    for (const { wide, narrow, blind, long } of runs) {
      replicates.push({
        wide: await experimentOf(wide, pool),
        narrow: await experimentOf(narrow, pool),
        blind: await readHistory(blind),
        long: await readHistory(long),
      });
    }
  } finally {
    await pool.close();
  }

  const championOf = async (eye: 'wide' | 'narrow'): Promise<string> => {
    const [{ run }] = replicates
      .map((each) => each[eye])
      .sort((a, b) => Number(b.champion.fitness) - Number(a.champion.fitness));
    return jsonText((await run.painting()).recipe);
  };
  const findings = creatureFindings(replicates);
  const lead = html`<p>
      Figures are medians over seeds. A claim about what evolution tends to do is settled only by three or more seeds
      that all agree.
    </p>
    ${table(FINDING_COLUMNS, findingRows(findings))}
    <h2>Runs</h2>`;
  const histories = replicates.flatMap(({ wide, narrow, blind, long }) => [wide, narrow, blind, long]);
  const texts: Record<(typeof CONCLUSIONS)[number], string> = {
    'wide.json': await championOf('wide'),
    'narrow.json': await championOf('narrow'),
    'findings.md': findingsTable(findings),
    'report.html': await reportPage(histories, 'The creature paper, reproduced', lead),
  };
  await writeConclusions(folder, texts, force);
  return join(folder, 'report.html');
}
