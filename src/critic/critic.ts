import type { Pixels } from '../drawing/raster.js';
import { Workspace } from '../kernels/workspace.js';
import type { Judgement } from './measure.js';
import { MEASURES, type MeasureName } from './measures.js';
import { type Ink, Picture } from './picture.js';

const workspace = new Workspace();

/** Judges pixels as they are, by each of `measures`. */
export function measure(pixels: Pixels, measures: readonly MeasureName[] = ['fitness'], ink: Ink = 'dark'): Judgement {
  return workspace.borrow(() => {
    const picture = new Picture(pixels, ink, workspace);
    const judgements = measures.map((name) => MEASURES[name].judge(picture));
    const note = judgements.flatMap(({ note }) => note ?? []).join('; ');
    return {
      scores: Object.fromEntries(judgements.flatMap(({ scores }) => Object.entries(scores))),
      ...(note && { note }),
    };
  });
}
