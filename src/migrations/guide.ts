// A guided recipe of format 1 stores no choices, so its guide must choose as it did when the recipe was made.
// Whoever changes a measure keeps its earlier form here.
import { PAPER_SIDE } from '../crabs/colony.js';
import { type ColonyMeasurer, type Guiding, measureColony } from '../crabs/guide.js';
import { examine } from '../critic/critic.js';
import { type Tiling, judgeDimension } from '../critic/frd.js';
import { isDark } from '../drawing/colour.js';
import { withLongerSide } from '../drawing/page.js';
import { rasterise } from '../media/easel.js';

/** Boxes from the top left, of which those that overhang the picture count as whole ones. */
const overhangingTiling: Tiling = (count, { width, height }, side) => {
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  return [side, count(columns, rows, { width: columns * side, height: rows * side })];
};

const measureAsFormat1: ColonyMeasurer = (drawing, measure) => {
  if (measure !== 'frd') return measureColony(drawing, [measure]);
  const pixels = rasterise(drawing, withLongerSide(drawing.bounds, PAPER_SIDE));
  const ink = isDark(drawing.background) ? 'light' : 'dark';
  return examine(pixels, ink, (picture) => judgeDimension(picture, overhangingTiling).scores);
};

export const GUIDING_OF_FORMAT_1: Guiding = { measurer: measureAsFormat1, isShortSighted: true };
