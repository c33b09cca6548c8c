// What a thread of the pool can be asked to do. A task loads its own libraries, so a thread starts quickly.
import type { Shown } from '../breeding/picks.js';
import type { Lesson } from '../critic/learning.js';
import type * as members from './member-picture.js';
import { drawColony, measureColony } from '../crabs/guide.js';
import type { Scores } from '../critic/measure.js';
import { type Job, type Result, evaluate } from '../evolution/evaluation.js';
import type { CrabRecipe } from '../recipe/recipe.js';
import type { VisionModel } from '../vision/model.js';
import type { render } from './artworks.js';
import type { exportPicture } from './series-picture.js';
import type { Row, measureFile, scoresOfFile } from './measure-file.js';
import type { SharedPrint } from '../exports/large-print.js';
import { loadObjective } from '../files/modules.js';
import type { writeReport } from '../report/write.js';
import type { Summary } from '../report/summary.js';
import type { readResults } from '../runs/results-table.js';
import { threadPhysics } from '../files/supplies.js';

/** `module` is the file of the user's own objective, if the job needs one. */
export async function evaluateJob({
  job,
  model,
  module,
}: {
  job: Job;
  model: VisionModel;
  module?: string;
}): Promise<Result> {
  const own = module === undefined ? undefined : await loadObjective(module);
  return evaluate(job, { physics: threadPhysics, visionModel: () => Promise.resolve(model) }, own);
}

export async function measureOne(words: Parameters<typeof measureFile>): Promise<Row> {
  return (await import('./measure-file.js')).measureFile(...words);
}

export async function measureForTaste(words: Parameters<typeof scoresOfFile>): Promise<Scores> {
  return (await import('./measure-file.js')).scoresOfFile(...words);
}

/** Returns the export's notes for the user. */
export async function renderFile([input, output, options]: Parameters<typeof render>): Promise<string[]> {
  const notes: string[] = [];
  await (await import('./artworks.js')).render(input, output, { ...options, onNote: (note) => notes.push(note) });
  return notes;
}

export async function reportFile(words: Parameters<typeof writeReport>): Promise<void> {
  await (await import('../report/write.js')).writeReport(...words);
}

export async function summariseResults(words: Parameters<typeof readResults>): Promise<Summary[]> {
  const rows = await (await import('../runs/results-table.js')).readResults(...words);
  return (await import('../report/summary.js')).summarise(rows);
}

export async function exportSeriesPicture(task: Parameters<typeof exportPicture>[0]): ReturnType<typeof exportPicture> {
  return (await import('./series-picture.js')).exportPicture(task);
}

/** For each colony, its scores at 512 px: when it is finished, or after each burrow. */
export function measureColonies(task: {
  recipes: CrabRecipe[];
  measures: readonly string[];
  eachBurrow?: boolean;
}): Scores[][] {
  return task.recipes.map(({ settings }) => {
    const history: Scores[] = [];
    drawColony(settings, (colony) => {
      if (task.eachBurrow || colony.isComplete) history.push(measureColony(colony.drawing(), task.measures));
    });
    return history;
  });
}

export async function paintMember(task: Parameters<typeof members.paintMember>[0]): Promise<members.MemberPicture> {
  return (await import('./member-picture.js')).paintMember(task);
}

export async function measureMember(png: Uint8Array): Promise<Scores> {
  return (await import('./member-picture.js')).measureMember(png);
}

export async function learnPicks(broods: Shown[]): Promise<Lesson | undefined> {
  return (await import('../breeding/picks.js')).learnFromPicks(broods);
}

export async function paintPrint(print: SharedPrint): Promise<void> {
  (await import('../exports/large-print.js')).paintShare(print);
}
