// Digs, paints and measures colonies.
import { expose } from 'comlink';
import { measureColony } from '../../../crabs/guide.js';
import type { Scores } from '../../../critic/measure.js';
import { drawCrabs } from '../../../recipe/draw.js';
import type { CrabRecipe } from '../../../recipe/recipe.js';
import { marksKey } from '../marks-key.js';
import { type Painted, paint } from '../../../stage/painter.js';
import { remembering } from '../remembering.js';

/** The tide, and each change of style, ask for one colony again. */
const drawingOf = remembering(1, marksKey, drawCrabs);

const api = {
  /** The colony with this share of its pellets laid, `side` pixels on its longer side. */
  paint(recipe: CrabRecipe, side: number, share: number = 1): Painted {
    const drawing = drawingOf(recipe);
    return paint(drawing, recipe.style, side, Math.round(share * drawing.marks.x.length));
  },

  measure(recipe: CrabRecipe, measures: string[]): Scores {
    return measureColony(drawingOf(recipe), measures);
  },
};

export type CrabWorker = typeof api;
expose(api);
