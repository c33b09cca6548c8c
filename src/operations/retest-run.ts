// A run's last step: it tries its best few on fresh poses, keeps the most reliable, and notes what it and the champion usually score.
import { greatest, sum } from 'd3-array';
import type { Evaluator } from '../evolution/evaluation.js';
import { readObjective } from '../evolution/objective.js';
import { FIRST_POSE, type Samples, tryPoses, usualScores } from '../evolution/retest.js';
import { type Solution, recipeOfSolution } from '../evolution/solution.js';
import { writeJson } from '../files/files.js';
import { clamp } from '../math/functions.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import { readResults, wholePaintings } from '../runs/results-table.js';
import type { RunFolder } from '../runs/run-folder.js';
import { writeUsual } from '../runs/usual-record.js';

/** One pose for so many of the run's rollouts, so that retesting adds a tenth at most to any but the smallest run. */
const POSES = { rolloutsEach: 50, fewest: 4, most: 32 };
/** Besides the champion, the last generation's best and the search's centre, the best of so many other generations compete. */
const RUNNERS_UP = 2;

async function contendersOf(run: RunFolder, centre?: Solution): Promise<CreatureRecipe[]> {
  const { results, best } = run.checkpoint!;
  const rows = wholePaintings(await readResults(run.folder, results)).filter(({ objective }) => objective !== null);
  const ranked = new Set(rows.toSorted((a, b) => b.objective! - a.objective!).map(({ generation }) => generation));
  const generations = new Set([best.generation, run.generationsDone - 1, ...ranked.values().take(1 + RUNNERS_UP)]);
  const recipes = await Promise.all(
    [...generations].map(async (each) => (await run.painting(each)).recipe as CreatureRecipe),
  );
  const [champion] = recipes;
  return centre
    ? [...recipes, recipeOfSolution(centre, { ...champion.settings, ...champion.style }, run.modelHash)]
    : recipes;
}

/** A pose with no objective counts as the worst that any contender had. */
function mostReliable(trials: Samples[]): number {
  const worst = Math.min(...trials.flat().flatMap(({ objective }) => objective ?? []));
  return greatest(trials.keys(), (index) => sum(trials[index], ({ objective }) => objective ?? worst)) ?? 0;
}

export async function retestRun(run: RunFolder, evaluator: Evaluator, centre?: Solution): Promise<void> {
  const { population, rollouts, taste } = run.settings;
  const earned = Math.floor((run.generationsDone * population * rollouts) / POSES.rolloutsEach);
  const poses = clamp(earned, POSES.fewest, POSES.most);
  const objective = readObjective(run.settings.objective, taste);
  const all = await contendersOf(run, centre);
  // A small run cannot afford to tell its best apart.
  const contenders = earned < POSES.fewest ? all.slice(0, 1) : all;
  const trials =
    contenders.length === 1
      ? []
      : await Promise.all(
          contenders.map((recipe) => tryPoses({ recipe, objective }, poses >> 1, evaluator, FIRST_POSE.toPick)),
        );
  const reliable = contenders[mostReliable(trials)];
  const reported = await Promise.all(
    [...new Set([contenders[0], reliable])].map(async (recipe) =>
      usualScores(await tryPoses({ recipe, objective }, poses, evaluator)),
    ),
  );
  await writeJson(run.path('reliable'), reliable);
  await writeUsual(run.folder, {
    generations: run.generationsDone,
    poses,
    champion: reported[0],
    reliable: reported.at(-1)!,
  });
}
