import type { Drawing } from '../drawing/drawing.js';
import type { Size } from '../drawing/page.js';
import { type Pixels, Raster } from '../drawing/raster.js';
import { Workspace } from '../kernels/workspace.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import type { Judgement } from './measure.js';
import { MEASURES, bySide, measureList } from './measures.js';
import { type Ink, Picture } from './picture.js';

/** The most that a picture and any one measure take: so much, and so much more for each pixel and a border around them. */
const BASE_BYTES = 24 << 20;
const BYTES_A_PIXEL = 24;
const BORDER = 8;
/** WebAssembly's memory ends at 4 GB. */
const MOST_BYTES = 4e9;

/** Pictures of the usual sizes take turns in this. A larger one gets memory of its own. */
const shared = new Workspace(80 << 20);

/** Lends `work` the pixels as a picture. */
export function examine<T>(pixels: Pixels, ink: Ink, work: (picture: Picture) => T): T {
  const { width, height, data } = pixels;
  if (data.length !== width * height * 4 || data.length === 0) {
    throw new InputError(
      `The pixels hold ${data.length} bytes, but ${width} x ${height} needs four for each pixel, and at least one pixel.`,
    );
  }
  const needed = BASE_BYTES + BYTES_A_PIXEL * (width + BORDER) * (height + BORDER);
  if (needed > MOST_BYTES) {
    throw new InputError(
      `${width} x ${height} is too large to measure as it is; shrink it to 160 megapixels or fewer.`,
    );
  }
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

/** Judges RGBA pixels at the size they have, by the named measures or by `'all'`. */
export function measure(pixels: Pixels, measures: string | readonly string[], ink: Ink = 'dark'): Judgement {
  const names = check(measureList, measures, () => 'A measure');
  return examine(pixels, ink, (picture) =>
    combine(names.map((name) => picture.workspace.borrow(() => MEASURES[name].judge(picture)))),
  );
}

/** Judges a drawing, rasterised at `size`, or in the square that a measure is defined on. */
export function measureDrawing(
  drawing: Drawing,
  measures: string | readonly string[],
  size: Size,
  ink: Ink = 'dark',
): Judgement {
  const judgements = bySide(check(measureList, measures, () => 'A measure')).map(({ side, names }) =>
    shared.borrow(() => {
      const page = side ? { width: side, height: side } : size;
      const raster = new Raster(page, page.width * page.height * 8 < shared.free ? shared : undefined);
      return measure(raster.prime(drawing).paint(drawing.marks), names, ink);
    }),
  );
  return combine(judgements);
}
