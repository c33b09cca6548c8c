import { join } from 'node:path';
import { greatest, max, range } from 'd3-array';
import { html } from 'hono/html';
import { type Habits, habitsOf } from '../creature/track.js';
import type { Evaluator } from '../evolution/evaluation.js';
import { FIRST_POSE, type Samples, tryPoses, withEyesClosed } from '../evolution/retest.js';
import type { Point } from '../math/line.js';
import { jsonText } from '../files/files.js';
import { Pool } from '../workers/pool.js';
import { type History, readHistory } from '../report/history.js';
import { reportPage } from '../report/report.js';
import { RunFolder } from '../runs/run-folder.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import { refuseOthersFiles, writeConclusions } from './conclusions.js';
import { type Experiment, type Replicate, ownFindings, paperFindings } from './creature-claims.js';
import { sectionsAsHtml, sectionsAsMarkdown } from './findings.js';

const RUNS = ['wide', 'narrow', 'blind'] as const;
const VISIONS = { wide: 'wide', narrow: 'narrow', blind: 'none' } as const;

const FULL = {
  settings: {},
  generations: 350,
  /** The run without sight stops after so many generations. */
  blind: 50,
  /** Habits are read from the best creature of each of so many last generations. */
  watched: 16,
  poses: 40,
  /** The best of each of the wide run's last generations paints again for one of these times, in turn. */
  long: { generations: 48, seconds: [360, 480, 720] },
};

type Plan = typeof FULL;

const QUICK: Plan = {
  settings: { population: 4, seconds: 10 },
  generations: 3,
  blind: 2,
  watched: 3,
  poses: 2,
  long: { generations: 2, seconds: [20] },
};

const CONCLUSIONS = ['wide.json', 'narrow.json', 'findings.md', 'report.html'] as const;

export type ReplicateRuns = Record<(typeof RUNS)[number], RunFolder>;

interface StudyOptions {
  quick?: boolean;
  generations?: number;
  workers?: number;
  force?: boolean;
}

/** The study's runs for each seed, begun if need be. */
export async function openCreatureStudy(
  folder: string,
  seeds: number[],
  options: StudyOptions,
): Promise<ReplicateRuns[]> {
  await refuseOthersFiles(folder, CONCLUSIONS, options.force);
  const plan = options.quick ? QUICK : FULL;
  const { generations = plan.generations } = options;
  const all: ReplicateRuns[] = [];
  for (const seed of seeds) {
    const open = (name: keyof ReplicateRuns, most: number = Infinity): Promise<RunFolder> =>
      RunFolder.openOrCreate(join(folder, `${name}-${seed}`), {
        ...plan.settings,
        vision: VISIONS[name],
        generations: Math.min(generations, most),
        seed,
      });
    all.push({ wide: await open('wide'), narrow: await open('narrow'), blind: await open('blind', plan.blind) });
  }
  return all;
}

async function recipeAt(run: RunFolder, generation?: number): Promise<CreatureRecipe> {
  return (await run.painting(generation)).recipe as CreatureRecipe;
}

function lastBest(run: RunFolder, count: number): Promise<CreatureRecipe[]> {
  return Promise.all(
    range(run.generationsDone)
      .slice(-count)
      .map((generation) => recipeAt(run, generation)),
  );
}

async function experimentOf(
  { run, rows, generations, diversity }: History,
  plan: Plan,
  evaluator: Evaluator,
): Promise<Experiment> {
  const champion = await recipeAt(run);
  const retest = (recipe: CreatureRecipe): Promise<Samples> =>
    tryPoses({ recipe, objective: 'fitness' }, plan.poses, evaluator);
  const habitsIn = async (recipe: CreatureRecipe): Promise<Habits> =>
    habitsOf((await evaluator({ recipe, objective: 'fitness' })).track);
  const [open, closed, habits] = await Promise.all([
    retest(champion),
    retest(withEyesClosed(champion)!),
    Promise.all((await lastBest(run, plan.watched)).map(habitsIn)),
  ]);
  const mostOf = (score: 'fitness' | 'coverage'): number => Number(max(rows, (row) => row[score]));
  return {
    generations,
    diversity,
    most: { fitness: mostOf('fitness'), coverage: mostOf('coverage') },
    habits,
    open,
    closed,
  };
}

async function longPaintings(run: RunFolder, { long }: Plan, evaluator: Evaluator): Promise<Point[]> {
  const paintings = (await lastBest(run, long.generations)).map(async (recipe, turn): Promise<Point> => {
    const settings = { ...recipe.settings, seconds: long.seconds[turn % long.seconds.length] };
    const { scores } = await evaluator({
      recipe: { ...recipe, settings, pose: FIRST_POSE.toReport },
      objective: 'fitness',
    });
    return [Number(scores.coverage), Number(scores.fitness)];
  });
  return Promise.all(paintings);
}

/** Tests the paper's claims on finished runs, and writes a page, the findings and the two champions. It returns the page's path. */
export async function concludeCreatureStudy(
  folder: string,
  runs: ReplicateRuns[],
  options: StudyOptions,
): Promise<string> {
  const plan = options.quick ? QUICK : FULL;
  await using pool = new Pool(options.workers);
  const [histories, replicates]: [History[], Replicate[]] = [[], []];
  for (const each of runs) {
    const evaluator = pool.evaluator(await each.wide.visionModel());
    const [wide, narrow, blind] = await Promise.all(RUNS.map((name) => readHistory(each[name])));
    histories.push(wide, narrow, blind);
    replicates.push({
      wide: await experimentOf(wide, plan, evaluator),
      narrow: await experimentOf(narrow, plan, evaluator),
      blind,
      long: await longPaintings(each.wide, plan, evaluator),
    });
  }

  const championOf = async (eye: 'wide' | 'narrow'): Promise<string> =>
    jsonText(await recipeAt(greatest(runs, (each) => each[eye].checkpoint?.best.objective)![eye]));
  const sections = { "The paper's claims": paperFindings(replicates), 'Our own questions': ownFindings(replicates) };
  const lead = html`<p>
      Each seed's figure is given, and then their mean. Brackets are 95% intervals. A claim holds, or does not, only if
      three or more seeds all agree.
    </p>
    ${sectionsAsHtml(sections)}
    <h2>Runs</h2>`;
  const texts: Record<(typeof CONCLUSIONS)[number], string> = {
    'wide.json': await championOf('wide'),
    'narrow.json': await championOf('narrow'),
    'findings.md': sectionsAsMarkdown(sections),
    'report.html': await reportPage(histories, 'The creature paper, reproduced', lead),
  };
  await writeConclusions(folder, texts, options.force);
  return join(folder, 'report.html');
}
