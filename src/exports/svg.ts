import { writeFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { PlotTally, plotterSvg } from '../drawing/plotter.js';
import { SVG_END, type SvgPieces, plainSvg } from '../drawing/svg.js';
import { MEDIA } from '../media/media.js';
import { NO_GROUND, restyle } from '../media/style.js';
import { inksOfFormat2 } from '../migrations/plot-inks.js';
import { plotterOfFormat1 } from '../migrations/stamp.js';
import type { Artwork } from '../recipe/draw.js';
import { pictureOf } from '../recipe/picture.js';
import { readBytes } from '../files/files.js';
import type { Layout } from './layout.js';
import { plotFor, plotterFor } from './plot.js';
import type { ExportSettings } from './settings.js';
import { type Plotter, type Stamp, type Stamped, readStamp, stampElement, stampedText } from './stamp.js';

const CHUNK = 1 << 16;
const METADATA = '<metadata>';
/** All that an export has from its stamp on. */
const ENDING = /^<[^<]*<\/bowerbird:stamp>\s*<\/metadata>\s*<\/svg>/;

/** The pieces in chunks worth a write, and last a stamp that vouches for all before it. */
function* stamped(pieces: SvgPieces, stampFor: (content: number) => string): Generator<string> {
  let content = 0;
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK) continue;
    content = crc32(chunk, content);
    yield chunk;
    chunk = '';
  }
  chunk += METADATA;
  yield `${chunk}${stampFor(crc32(chunk, content))}</metadata>\n${SVG_END}`;
}

export interface SvgSettings extends ExportSettings {
  /** Called with what the user should know of an SVG: the work of a plot, or what it leaves out of a medium. */
  onNote?: (note: string) => void;
}

export async function writeSvg(
  artwork: Artwork & { plotter?: Plotter },
  path: string,
  layout: Layout,
  settings: SvgSettings,
): Promise<void> {
  const { style = {} } = artwork.recipe;
  const { medium = 'flat' } = style;
  const drawing = restyle(artwork.drawing, style);
  const plotter = plotterFor(settings, style, artwork.plotter);
  const plot = plotFor(drawing, style, plotter);
  const { beyondSvg = 'its texture' } = MEDIA[medium];
  const omission =
    medium === 'flat' || medium === 'line'
      ? undefined
      : `The medium ${medium} has no vector form, so this SVG has flat shapes only. It leaves out ${beyondSvg}.`;
  const tally = new PlotTally();
  const pieces = plot
    ? plotterSvg(drawing, layout, { ...plot, description: omission }, tally)
    : plainSvg(drawing, layout, {
        // Marks beyond the page would give away the parts of a photo that were cropped.
        onlyVisible: pictureOf(artwork.recipe) !== undefined,
        isTransparent: style.ground === NO_GROUND,
        joinsMarks: medium !== 'flat',
        description: omission,
      });
  await writeFile(
    path,
    stamped(pieces, (content) => stampElement(artwork, settings, { layout, plotter, content })),
  );
  if (omission) settings.onNote?.(omission);
  if (plot) settings.onNote?.(tally.summary);
}

/** A stamp of an earlier format, with the pens that the SVG's layers name. */
function withEarlierPens(stamp: Stamp, text: Buffer): Stamp {
  const plotter =
    stamp.format === 1
      ? plotterOfFormat1(text.subarray(text.lastIndexOf('<g id="pen-')).toString('utf8', 0, 200))
      : stamp.plotter;
  return { ...stamp, plotter: plotter && { ...plotter, inks: inksOfFormat2(text) } };
}

/** An SVG's stamp, and the CRC-32 of its text as it now is. Other line ends, or a prolog, are no change. */
export async function readSvgStamp(path: string): Promise<Stamped> {
  const bytes = await readBytes(path);
  const stamp = readStamp(bytes, path);
  const text = stampedText(bytes, '<svg', ENDING);
  return { stamp: stamp.format <= 2 ? withEarlierPens(stamp, text) : stamp, content: crc32(text) };
}
