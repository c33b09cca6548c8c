// What `measure` can be given: a picture, or the drawing of a recipe or a run.
import * as z from 'zod';
import { PAPER_SIDE } from '../crabs/colony.js';
import { FITNESS_SIDE } from '../critic/fitness.js';
import { type InkChoice, findInk, inkOn } from '../critic/ink.js';
import type { Ink } from '../critic/picture.js';
import type { Image } from '../critic/resize.js';
import { type Taste, imageForTaste } from '../critic/taste.js';
import { colourSchema, fromHex } from '../drawing/colour.js';
import { type Size, shrunkToFit, withLongerSide } from '../drawing/page.js';
import { type Pixels } from '../drawing/raster.js';
import { rasterise } from '../media/easel.js';
import { NO_GROUND, groundOf, styleSettings } from '../media/style.js';
import { readStamped } from '../exports/stamped-files.js';
import { STAMP_TAG, readStamp } from '../exports/stamp.js';
import { extensionOf } from '../files/files.js';
import { type ImageFile, readImage, toPixels } from '../files/images.js';
import { holdsRun } from '../runs/run-entries.js';

const EXPORT_NOTE =
  "an export: for the drawing's own scores, measure its run, or render it to a .json recipe and measure that";

/** A thing in front of the critic, with its own size. */
interface Subject extends Size {
  /** The size for measures that take any. */
  measuredSize: Size;
  ink: Ink;
  note?: string;
  pixelsAt(size: Size): Pixels;
  /** What a taste is shown of it. */
  imageFor(taste: Pick<Taste, 'view' | 'side'>): Image;
}

interface SubjectOptions {
  resize: number | 'none';
  ink: InkChoice;
  maxPixels: number;
  visionModel?: string;
}

/** A drawing as its artist's critic sees it: evolution a creature's, and the guide a colony's. */
async function openDrawing(path: string, { ink, visionModel }: SubjectOptions): Promise<Subject> {
  const { recipe, drawing } = await (await import('./artworks.js')).openArtwork(path, { visionModel });
  const size = withLongerSide(drawing.bounds, recipe.artist === 'crabs' ? PAPER_SIDE : FITNESS_SIDE);
  return {
    ...size,
    measuredSize: size,
    ink: ink === 'auto' ? inkOn(drawing.background) : ink,
    pixelsAt: (page) => rasterise(drawing, page),
    imageFor: (taste) => imageForTaste(taste, drawing, recipe.style),
  };
}

/** A creature's recipe names no background, as its canvas is white. */
const groundSchema = z.object({
  settings: z.object({ background: colourSchema.default('#ffffff') }),
  style: styleSettings.default({}),
});

/** Marks may hide an export's ground, but its recipe knows it. That holds only while the pixels are unedited. */
async function inkOfExport(path: string, image: ImageFile): Promise<Ink> {
  const seen = findInk(image);
  try {
    const { settings, style } = groundSchema.parse(readStamp(image.xml, path).recipe);
    if (style.ground === NO_GROUND) return seen;
    const known = inkOn(groundOf({ background: fromHex(settings.background) }, style));
    if (known === seen) return known;
    const { stamp, content } = await readStamped(path);
    return content === stamp.content ? known : seen;
  } catch {
    // A picture is measured even if its stamp cannot be read.
    return seen;
  }
}

async function openPicture(path: string, { resize, ink: choice, maxPixels }: SubjectOptions): Promise<Subject> {
  const image = await readImage(path, maxPixels);
  const isExport = image.xml?.includes(STAMP_TAG);
  const ink = choice !== 'auto' ? choice : isExport ? await inkOfExport(path, image) : findInk(image);
  return {
    width: image.width,
    height: image.height,
    measuredSize: shrunkToFit(image, resize === 'none' ? Infinity : resize),
    ink,
    note: isExport ? EXPORT_NOTE : image.note,
    pixelsAt: (size) => toPixels(image, size, ink),
    imageFor: () => image,
  };
}

export function openSubject(path: string, options: SubjectOptions): Promise<Subject> {
  const isDrawing = holdsRun(path) || extensionOf(path) === 'json';
  return (isDrawing ? openDrawing : openPicture)(path, options);
}
