import type * as z from 'zod';
import { type Page, type Size, withLongerSide } from '../drawing/page.js';
import { LONGEST_SIDE } from '../drawing/raster.js';
import { InputError } from '../settings/errors.js';
import { group, number, oneOf } from '../settings/fields.js';
import { type ExportSettings, readPaper, readSize } from './settings.js';

export const MM_AN_INCH = 25.4;
const millimetres = number(0, 100_000);

export const layoutSchema = group({
  width: millimetres,
  height: millimetres,
  margin: millimetres,
  fit: oneOf(['contain', 'cover']),
  dpi: number(10, 4800),
  /** It lies outside the width and the height, which are those of the trimmed page. */
  bleed: millimetres.optional(),
});

/** A page in millimetres, and its resolution. */
export type Layout = z.output<typeof layoutSchema>;

export function bleedInPixels({ bleed = 0, dpi }: Layout): number {
  return Math.round((bleed * dpi) / MM_AN_INCH);
}

/** The trimmed page. */
export function inPixels(layout: Layout): Page {
  const { width, height, margin, fit, dpi } = layout;
  const scale = dpi / MM_AN_INCH;
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const extra = 2 * bleedInPixels(layout);
  if (Math.max(across, down) + extra > LONGEST_SIDE) {
    throw new InputError(
      `At ${dpi} DPI the page is ${across + extra} x ${down + extra} px, but the limit is ${LONGEST_SIDE} px a side.`,
    );
  }
  return { width: across, height: down, margin: margin * scale, fit };
}

/**
 * The page for a drawing. `side` is the longer side in pixels if the settings give no size. `earlier` is the page of
 * the picture that is being made again: whatever the settings leave open stays as it was there, in proportion.
 */
export function layOut(drawing: Size, settings: ExportSettings, side?: number, earlier?: Layout): Layout {
  const dpi = settings.dpi ?? earlier?.dpi ?? 300;
  const fit = settings.fit ?? earlier?.fit ?? 'contain';
  const inMillimetres = ({ width, height }: Size): Size => ({
    width: (width * MM_AN_INCH) / dpi,
    height: (height * MM_AN_INCH) / dpi,
  });
  const size = readSize(settings.size ?? side ?? 0);
  const shape = earlier ?? drawing;

  let page: Size | undefined;
  if (settings.paper) {
    page = readPaper(
      settings.paper,
      settings.orientation ? settings.orientation === 'landscape' : shape.width > shape.height,
    );
  } else if (typeof size === 'object') page = inMillimetres(size);
  else if (size) {
    page = inMillimetres(
      earlier ? withLongerSide(earlier, size) : framed(drawing, size, ((settings.margin ?? 0) * dpi) / MM_AN_INCH),
    );
  }
  const { width, height } = page ?? shape;

  const margin =
    settings.margin ?? (earlier ? earlier.margin * Math.min(width / earlier.width, height / earlier.height) : 0);
  if (2 * margin >= Math.min(width, height)) {
    throw new InputError(
      `The margin is ${margin} mm, but it must be under half of the page's shorter side, ${Math.min(width, height).toFixed(1)} mm.`,
    );
  }
  const bleed = settings.bleed ?? earlier?.bleed;
  return { width, height, margin, fit, dpi, ...(bleed ? { bleed } : {}) };
}

/** Pixels that hold the drawing with an even margin all round. */
function framed(drawing: Size, side: number, margin: number): Size {
  const { width, height } = withLongerSide(drawing, Math.max(side - 2 * margin, 1));
  const extra = side - Math.max(width, height);
  return { width: width + extra, height: height + extra };
}
