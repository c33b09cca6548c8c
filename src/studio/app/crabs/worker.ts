// Digs, paints and measures colonies.
import { expose, transfer } from 'comlink';
import { measureColony } from '../../../crabs/guide.js';
import type { Scores } from '../../../critic/measure.js';
import type { Drawing } from '../../../drawing/drawing.js';
import { Easel } from '../../../media/easel.js';
import { withLongerSide } from '../../../drawing/page.js';
import { drawCrabs } from '../../../recipe/draw.js';
import type { CrabRecipe } from '../../../recipe/recipe.js';
import { imageData } from '../image-data.js';

let dug: { key: string; drawing: Drawing } | undefined;
let standing: { key: string; easel: Easel } | undefined;

/** The tide asks for one colony many times over. */
function drawingOf(recipe: CrabRecipe): Drawing {
  const key = JSON.stringify(recipe);
  if (dug?.key !== key) dug = { key, drawing: drawCrabs(recipe) };
  return dug.drawing;
}

const api = {
  /** The colony with this share of its pellets laid, `side` pixels on its longer side. */
  paint(recipe: CrabRecipe, side: number, share: number = 1): { image: ImageData; pellets: number } {
    const drawing = drawingOf(recipe);
    const size = withLongerSide(drawing.bounds, side);
    const key = JSON.stringify(size);
    if (standing?.key !== key) standing = { key, easel: new Easel(size) };
    const pellets = Math.round(share * drawing.marks.x.length);
    const image = imageData({ ...size, data: standing.easel.show(drawing, undefined, pellets).data.slice() });
    return transfer({ image, pellets }, [image.data.buffer]);
  },

  measure(recipe: CrabRecipe, measures: string[]): Scores {
    return measureColony(drawingOf(recipe), measures);
  },
};

export type CrabWorker = typeof api;
expose(api);
