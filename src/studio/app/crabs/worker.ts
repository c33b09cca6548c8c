// Digs, paints and measures colonies.
import { expose } from 'comlink';
import { measureColony } from '../../../crabs/guide.js';
import { TASTE_SCORE, readGoal } from '../../../critic/goal.js';
import type { Scores } from '../../../critic/measure.js';
import { rateDrawing } from '../../../critic/taste.js';
import { drawCrabs } from '../../../recipe/draw.js';
import type { CrabRecipe } from '../../../recipe/recipe.js';
import { marksKey } from '../marks-key.js';
import { type Painted, paint } from '../../../stage/painter.js';
import { remembering } from '../remembering.js';

/** The tide, and each change of style, ask for one colony again. */
const drawingOf = remembering(1, marksKey, drawCrabs);

const SCORES = ['bfl', 'rrz', 'frd', 'dimension'];

/** The usual scores, after the one that is guided. */
function scoresOf(recipe: CrabRecipe): Scores {
  const { guide = '', taste } = recipe.settings;
  const drawing = drawingOf(recipe);
  const guided = readGoal(guide)?.score;
  const names = [...new Set([...(guided && !taste ? [guided] : []), ...SCORES])];
  const scores = measureColony(drawing, names);
  return {
    ...(taste && { [TASTE_SCORE]: rateDrawing(taste, drawing, recipe.style) }),
    ...Object.fromEntries(names.map((name) => [name, scores[name]])),
  };
}

const api = {
  /** The colony with this share of its pellets laid, `side` pixels on its longer side. */
  paint(recipe: CrabRecipe, side: number, share: number = 1): Painted {
    const drawing = drawingOf(recipe);
    return paint(drawing, recipe.style, side, Math.round(share * drawing.marks.x.length));
  },

  measure: remembering(
    1,
    (recipe: CrabRecipe) => (recipe.settings.taste ? JSON.stringify(recipe) : marksKey(recipe)),
    scoresOf,
  ),
};

export type CrabWorker = typeof api;
expose(api);
