import type { Drawing } from '../drawing/drawing.js';
import type { Size } from '../drawing/page.js';
import { type Pixels, Raster } from '../drawing/raster.js';
import { Workspace } from '../kernels/workspace.js';
import { InputError, listOf } from '../settings/errors.js';
import type { Judgement } from './measure.js';
import { MEASURES, type MeasureName } from './measures.js';
import { type Ink, Picture } from './picture.js';

/** The memory that any one measure needs: so much, and so much more for each pixel. */
const BASE_BYTES = 8 << 20;
const BYTES_A_PIXEL = 24;

/** Pictures of the usual sizes take turns in this. A larger one gets memory of its own. */
const shared = new Workspace(64 << 20);

/** Lends `work` the pixels as a picture. */
export function examine<T>(pixels: Pixels, ink: Ink, work: (picture: Picture) => T): T {
  const { width, height, data } = pixels;
  if (data.length !== width * height * 4 || data.length === 0) {
    throw new InputError(
      `The pixels hold ${data.length} bytes, but ${width} x ${height} needs four for each pixel, and at least one pixel.`,
    );
  }
  const needed = BASE_BYTES + BYTES_A_PIXEL * (width + 3) * height;
  const workspace = needed <= shared.free ? shared : new Workspace(needed);
  return workspace.borrow(() => work(new Picture(pixels, ink, workspace)));
}

/** Several judgements of one picture, as one. */
export function combine(judgements: Judgement[]): Judgement {
  const note = judgements.flatMap(({ note }) => note ?? []).join('; ');
  return {
    scores: Object.fromEntries(judgements.flatMap(({ scores }) => Object.entries(scores))),
    ...(note && { note }),
  };
}

/** Judges opaque pixels at the size they have. */
export function measure(pixels: Pixels, measures: readonly MeasureName[], ink: Ink = 'dark'): Judgement {
  const unknown = measures.find((name) => !Object.hasOwn(MEASURES, name));
  if (unknown !== undefined)
    throw new InputError(`"${unknown}" is not a measure; it must be ${listOf(Object.keys(MEASURES))}.`);
  return examine(pixels, ink, (picture) =>
    combine(measures.map((name) => picture.workspace.borrow(() => MEASURES[name].judge(picture)))),
  );
}

/** Judges a drawing, rasterised at `size`, or at the size that a measure is defined on. */
export function measureDrawing(
  drawing: Drawing,
  measures: readonly MeasureName[],
  size: Size,
  ink: Ink = 'dark',
): Judgement {
  const sides = [...new Set(measures.map((name) => MEASURES[name].side))];
  return combine(
    sides.map((side) =>
      shared.borrow(() => {
        const page = side ? { width: side, height: side } : size;
        const raster = new Raster(page, page.width * page.height * 8 < shared.free ? shared : undefined);
        return measure(
          raster.prime(drawing).paint(drawing.marks),
          measures.filter((name) => MEASURES[name].side === side),
          ink,
        );
      }),
    ),
  );
}
