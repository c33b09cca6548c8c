import * as z from 'zod';
import { listOf } from '../settings/errors.js';
import { colourSchema } from './colour.js';

/** Neighbours in a palette are related, so each also works as a gradient. */
export const PALETTES: Record<string, string[]> = {
  dusk: ['#2ec4c9', '#3f8ce0', '#8a6be0', '#e0559a', '#f7784a', '#ffc857'],
  sand: ['#1f3a4d', '#2f6470', '#7a6a45', '#b5622d', '#8f2f23', '#4a2420'],
  lagoon: ['#1a6fb0', '#1aa3c4', '#3fd0c0', '#a4ecc0', '#f6f3cf'],
  ember: ['#7a1030', '#c92a2a', '#f76b15', '#ffb627', '#fff1b8'],
  blossom: ['#3d6b52', '#8fb069', '#f2b632', '#f2784b', '#e0446d', '#9c2f7a', '#54418f'],
  indigo: ['#101f3c', '#1d3c6e', '#35639c'],
  ink: ['#16130f'],
};

/** Stands for one fully saturated hue, which the seed picks. */
export const ANY_HUE = 'hue';

/** The colours in a text, with commas, spaces or lines between them. `rgb(1, 2, 3)` is one. */
function split(text: string): string[] {
  return text.match(/[^\s,;("[\]]+(\([^)]*\))?/g) ?? [];
}

/** A palette's name, a list of colours, or a text that holds some. It comes out as a list of #rrggbb, or one of `words`. */
function schemaOf<const Word extends string>(words: Word[]): z.ZodType<string[] | Word, string | string[]> {
  const error = `a list of 1 to 256 colours, or the palette ${listOf([...Object.keys(PALETTES), ...words])}`;
  const colours = z.array(colourSchema, { error }).min(1, { error }).max(256, { error });
  return z.custom<string | string[]>().transform((input, context) => {
    if (words.includes(input as Word)) return input as Word;
    const list = typeof input !== 'string' ? input : Object.hasOwn(PALETTES, input) ? PALETTES[input] : split(input);
    const result = colours.safeParse(list, { reportInput: true });
    if (result.success) return result.data;
    const [issue] = result.error.issues;
    context.issues.push(
      list?.length > 1
        ? { code: 'custom', input: issue.input, path: issue.path, message: issue.message }
        : { code: 'custom', input, message: error },
    );
    return z.NEVER;
  });
}

function descriptionOf(words: string[]): string {
  return `colours with commas between them, or ${listOf([...Object.keys(PALETTES), ...words])}`;
}

export const paletteSchema = schemaOf([ANY_HUE]);
export const PALETTE_DESCRIPTION = descriptionOf([ANY_HUE]);

/** A creature's recipe has no seed to pick a hue with. */
export const inksSchema = schemaOf<never>([]);
export const INKS_DESCRIPTION = descriptionOf([]);
