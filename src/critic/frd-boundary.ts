// FRD of the ink's boundary, which is what the studies behind the ideal of 1.35 count.
import { type Marked, dimensionOf, explainDimension, markInk } from './frd.js';
import type { Measure } from './measure.js';
import type { Picture } from './picture.js';

/** The ink that has bare canvas beside, above or below it. */
function markBoundary(picture: Picture): Marked | undefined {
  const { kernels, workspace, width, height, area } = picture;
  const ink = markInk(picture);
  if (!ink) return undefined;
  const grid = workspace.take(Uint8Array, area);
  return { grid, pixels: kernels.markBoundary(ink.grid.byteOffset, width, height, grid.byteOffset) };
}

export const frdBoundary: Measure = {
  scores: {
    boundary_dimension: { meaning: "the box-counting dimension of the ink's boundary", range: '0 to 2' },
    frd_boundary: { meaning: 'how near that dimension is to 1.35', range: '0 to 1' },
  },
  judge(picture) {
    const found = dimensionOf(picture, markBoundary(picture));
    if (found) return { scores: { boundary_dimension: found.dimension, frd_boundary: found.frd } };
    return {
      scores: { boundary_dimension: 0, frd_boundary: 0 },
      note: 'boundary dimension 0: the picture is flat, or under 4 px on a side',
    };
  },
  explain: (picture) => explainDimension(picture, markBoundary(picture), 'boundary'),
};
