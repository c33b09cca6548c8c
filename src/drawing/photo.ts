import * as z from 'zod';
import { fromChannels } from './colour.js';
import type { Colour } from './drawing.js';
import { clamp } from '../math/functions.js';
import { group, wholeNumber } from '../settings/fields.js';

/** The longer side of the copy of a photo that a recipe holds. */
export const PHOTO_SIDE = 384;

export const photoSchema = group({
  width: wholeNumber(1, PHOTO_SIDE),
  height: wholeNumber(1, PHOTO_SIDE),
  rgb: z.base64({ error: 'base64' }),
}).refine(({ width, height, rgb }) => rgb.length === width * height * 4, {
  error: 'three bytes for each pixel, in base64',
  path: ['rgb'],
});

export type Photo = z.output<typeof photoSchema>;

/** A function that gives the colour at a place in the frame, each way from 0 to 1. The photo covers the frame. */
export function photoColours({ width, height, rgb }: Photo, aspect: number): (across: number, down: number) => Colour {
  const bytes = Uint8Array.fromBase64(rgb);
  const shownHeight = Math.min(height, width / aspect);
  return (across, down) => {
    const x = clamp(Math.floor(width / 2 + (across - 0.5) * shownHeight * aspect), 0, width - 1);
    const y = clamp(Math.floor(height / 2 + (down - 0.5) * shownHeight), 0, height - 1);
    const at = (y * width + x) * 3;
    return fromChannels(bytes[at], bytes[at + 1], bytes[at + 2]);
  };
}

/** The aspect of a frame that a photo fills, within the limits of a frame. */
export function aspectOf({ width, height }: Pick<Photo, 'width' | 'height'>): number {
  return clamp(width / height, 0.1, 10);
}
