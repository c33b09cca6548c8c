// A web page that replays the making of a piece.
import { writeFile } from 'node:fs/promises';
import type { Drawing } from '../../drawing/drawing.js';
import { packDrawing } from '../../drawing/packing.js';
import type { Pixels } from '../../drawing/raster.js';
import { toSharpWithAlpha } from '../../files/images.js';
import { rasterise } from '../../media/easel.js';
import type { Artwork } from '../../recipe/draw.js';
import { pictureOf } from '../../recipe/picture.js';
import { pluginsFor } from '../../recipe/plugins.js';
import { InputError } from '../../settings/errors.js';
import type { FilmSettings, FilmedArtwork } from '../frames.js';
import { type Layout, inPixels } from '../layout.js';
import { type ExportSettings, readSize } from '../settings.js';
import { stampElement } from '../stamp.js';
import { htmlDocument } from './document.js';
import { recordAnimal } from './recording.js';

const DURATION = 20;
/** A phone must hold the marks and the pixels several times over. */
const MOST_MARKS = 1_000_000;
const LONGEST_SIDE = 4096;
/** For an image that the player replaces with the exact picture. */
const PREVIEW = { side: 1200, quality: 75 };

export function checkHtml({ size }: ExportSettings): void {
  const side = size && readSize(size);
  if (typeof side === 'object' || Number(side) > LONGEST_SIDE) {
    throw new InputError(`"size" is ${size}, but for HTML it must be one number up to ${LONGEST_SIDE}.`);
  }
}

/** Pellets beyond the frame would give away the cropped parts of a photo, so they take the look of the last one inside it. */
function withoutCroppedPhoto({ recipe, drawing }: Artwork): Drawing {
  if (recipe.artist !== 'crabs' || !pictureOf(recipe)) return drawing;
  const { left, top, width, height } = drawing.bounds;
  const { x, y } = drawing.marks;
  const [radius, colour] = [drawing.marks.radius.slice(), drawing.marks.colour.slice()];
  let last = { radius: 0, colour: drawing.background };
  for (let i = 0; i < x.length; i++) {
    const beyond = Math.max(left - x[i], x[i] - left - width, top - y[i], y[i] - top - height);
    if (beyond < radius[i]) last = { radius: radius[i], colour: colour[i] };
    else [radius[i], colour[i]] = [last.radius, last.colour];
  }
  return { ...drawing, marks: { ...drawing.marks, radius, colour } };
}

function toWebp(pixels: Pixels, isExact: boolean): Promise<Buffer> {
  const image = toSharpWithAlpha(pixels);
  if (isExact) return image.webp({ lossless: true, effort: 1 }).toBuffer();
  return image
    .resize(PREVIEW.side, PREVIEW.side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: PREVIEW.quality, effort: 2 })
    .toBuffer();
}

export async function writeHtml(
  artwork: FilmedArtwork,
  path: string,
  layout: Layout,
  settings: FilmSettings,
): Promise<void> {
  const { recipe, drawing } = artwork;
  const { duration = DURATION, title } = settings;
  const { length } = drawing.marks.x;
  if (length > MOST_MARKS) {
    throw new InputError(`The drawing has ${length} marks, but HTML holds at most ${MOST_MARKS}; write an .mp4.`);
  }
  const page = inPixels(layout);
  const finished = rasterise(drawing, page, recipe.style);

  // The page holds no plugin's code, and not all of a photo's pellets. Where that shows, it holds the finished pixels.
  const style = { ...recipe.style, ...(pluginsFor({ medium: recipe.style?.medium }) && { medium: 'flat' }) };
  const held = withoutCroppedPhoto(artwork);
  const isAltered = held !== drawing || style.medium !== recipe.style?.medium;
  const isImageExact = isAltered && !Buffer.from(rasterise(held, page, style).data).equals(Buffer.from(finished.data));

  const [webp, animal] = await Promise.all([toWebp(finished, isImageExact), recordAnimal(artwork, duration, settings)]);
  const side = Math.max(page.width, page.height);
  const text = await htmlDocument({
    piece: { drawing: packDrawing(held), style, side, isImageExact, duration, ...animal },
    image: { webp, ...page },
    title,
    description: recipe.artist === 'crabs' ? 'Made by simulated crabs' : 'Painted by a simulated creature',
    stampFor: (content) => stampElement(artwork, settings, { layout, content }),
  });
  await writeFile(path, text);
}
