// What a thread of the pool can be asked to do. A task loads its own libraries, so a thread starts quickly.
import { drawColony, measureColony } from '../crabs/guide.js';
import type { Scores } from '../critic/measure.js';
import { type Pixels } from '../drawing/raster.js';
import { rasterise } from '../media/easel.js';
import { type Job, type Result, evaluate } from '../evolution/evaluation.js';
import { draw } from '../recipe/draw.js';
import type { CrabRecipe } from '../recipe/recipe.js';
import type { VisionModel } from '../vision/model.js';
import type { render } from './artworks.js';
import type { ExportOptions } from '../exports/export.js';
import type { Row, measureFile } from './measure-file.js';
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

export async function renderFile(words: Parameters<typeof render>): Promise<void> {
  await (await import('./artworks.js')).render(...words);
}

export async function reportFile(words: Parameters<typeof writeReport>): Promise<void> {
  await (await import('../report/write.js')).writeReport(...words);
}

export async function summariseResults(words: Parameters<typeof readResults>): Promise<Summary[]> {
  const rows = await (await import('../runs/results-table.js')).readResults(...words);
  return (await import('../report/summary.js')).summarise(rows);
}

/** Exports a colony, and returns its thumbnail. If `isKept`, it writes nothing, and returns one only if the file is that export. */
export async function exportColony(task: {
  recipe: CrabRecipe;
  path: string;
  options: ExportOptions;
  isKept: boolean;
  thumbnailSide: number;
}): Promise<Pixels | undefined> {
  const { recipe, path, options, isKept } = task;
  const drawing = await (isKept
    ? (await import('./series-picture.js')).drawingKeptAt(path, recipe, options)
    : draw(recipe));
  if (!drawing) return undefined;
  if (!isKept) await (await import('../exports/export.js')).exportArtwork({ recipe, drawing }, path, options);
  const thumbnail = rasterise(drawing, task.thumbnailSide);
  return { ...thumbnail, data: thumbnail.data.slice() };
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
