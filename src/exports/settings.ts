import * as z from 'zod';
import type { Size } from '../drawing/page.js';
import { LONGEST_SIDE } from '../drawing/raster.js';
import { listOf } from '../settings/errors.js';
import { group, number, oneOf, wholeNumber } from '../settings/fields.js';

/** Upright, in millimetres. */
const PAPERS: Record<string, [number, number]> = {
  A0: [841, 1189],
  A1: [594, 841],
  A2: [420, 594],
  A3: [297, 420],
  A4: [210, 297],
  A5: [148, 210],
  A6: [105, 148],
  letter: [215.9, 279.4],
  legal: [215.9, 355.6],
  tabloid: [279.4, 431.8],
};
const LONGEST_PAPER = 10_000;
export const MOST_PENS = 32;

function readSides(text: string, longest: number): Size | undefined {
  const [width, height, ...rest] = text.split(/[x×]/i).map(Number);
  return rest.length === 0 && [width, height].every((side) => side >= 1 && side <= longest)
    ? { width, height }
    : undefined;
}

/** The longer side, or both sides, in pixels. */
export function readSize(size: number | string): number | Size | undefined {
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE;
  if (isSide(Number(size))) return Number(size);
  const sides = readSides(String(size), LONGEST_SIDE);
  return sides && isSide(sides.width) && isSide(sides.height) ? sides : undefined;
}

/** A sheet in millimetres. A named one is turned on its side if `landscape`. */
export function readPaper(paper: string, landscape: boolean = false): Size | undefined {
  const named = Object.entries(PAPERS).find(([name]) => name.toLowerCase() === paper.toLowerCase())?.[1];
  if (!named) return readSides(paper.replace(/mm$/i, ''), LONGEST_PAPER);
  const [width, height] = landscape ? named.toReversed() : named;
  return { width, height };
}

const sizeError = `a whole number from 1 to ${LONGEST_SIDE}, or two of them such as 3000x2000`;
const titleError = 'one line of 1 to 200 characters';
const paperForms = listOf([...Object.keys(PAPERS), 'millimetres such as 500x700']);

/** Settings without a default here take it from the picture being made again, or from the format. */
export const exportSettings = group({
  size: z
    .union([z.number(), z.string()], { error: sizeError })
    .refine(readSize, { error: sizeError })
    .optional()
    .describe('the longer side in pixels, or both as 3000x2000 (default: 2048; HTML 1600; MP4 1080; GIF 640)'),
  paper: z
    .string()
    .refine((paper) => readPaper(paper), { error: paperForms })
    .optional()
    .describe(`in place of a size: ${paperForms}`),
  orientation: oneOf(['portrait', 'landscape'])
    .optional()
    .describe('of a named paper; by default it follows the drawing'),
  dpi: wholeNumber(10, 4800).optional().describe('pixels an inch (default: 300)'),
  margin: number(0, 5000).optional().describe('bare background on every side, in millimetres (default: 0)'),
  bleed: number(0, 100)
    .optional()
    .describe('prints: how far the picture goes on past the trim on every side, in millimetres (default: 0)'),
  fit: oneOf(['contain', 'cover'])
    .optional()
    .describe('on a page of another aspect: show the whole drawing, as by default, or fill the page'),
  pens: wholeNumber(0, MOST_PENS)
    .optional()
    .describe(
      'SVG: write strokes for a plotter, in this many layers; 0 for plain shapes (default: 0; for the medium line, one an ink)',
    ),
  penWidth: number(0.03, 20).optional().describe('SVG: the width of the pens, in millimetres (default: 0.3)'),
  embedPicture: z
    .boolean()
    .optional()
    .describe('stills: hold a copy of the whole photo, which anyone with the file can read, and not only its hash'),
  duration: number(0.1, 3600).optional().describe('films and HTML: the length in seconds (default: 10; HTML 20)'),
  fps: wholeNumber(1, 120).optional().describe('films: frames a second (default: MP4 30; GIF 20)'),
  animal: z.boolean().optional().describe('films and HTML: show the creature or the crab at work (default: true)'),
  title: z
    .string({ error: titleError })
    .regex(/^\P{Cc}{1,200}$/u, { error: titleError })
    .optional()
    .describe('HTML: the name of the piece, shown under it'),
}).superRefine(({ size, paper, orientation, pens, penWidth }, context) => {
  if (pens === 0 && penWidth !== undefined) {
    context.addIssue({
      code: 'custom',
      input: penWidth,
      path: ['penWidth'],
      message: 'left out when there are no pens',
    });
  }
  if (size !== undefined && paper !== undefined) {
    context.addIssue({
      code: 'custom',
      input: size,
      path: ['size'],
      message: 'left out when a paper is given, whose pixels follow from its DPI',
    });
  }
  if (orientation && !paper) {
    context.addIssue({
      code: 'custom',
      input: orientation,
      path: ['orientation'],
      message: 'left out unless a paper is given',
    });
  }
});

export type ExportSettings = z.output<typeof exportSettings>;

const PAGE = ['size', 'paper', 'orientation', 'dpi', 'margin', 'fit'];
const PRINT = [...PAGE, 'bleed', 'embedPicture'];

/** For each format, by its extension, the settings that it has a use for. */
export const SETTINGS_OF_FORMAT = {
  png: PRINT,
  tif: PRINT,
  tiff: PRINT,
  jpg: PRINT,
  jpeg: PRINT,
  svg: [...PAGE, 'pens', 'penWidth', 'embedPicture'],
  gif: [...PAGE, 'duration', 'fps', 'animal'],
  mp4: [...PAGE, 'duration', 'fps', 'animal'],
  html: ['size', 'duration', 'animal', 'title'],
  json: [] as string[],
  csv: [] as string[],
};

export type FormatName = keyof typeof SETTINGS_OF_FORMAT;
