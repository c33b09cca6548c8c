import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import * as z from 'zod';
import type { Colour } from './drawing.js';

extend([names]);

const error = 'an opaque colour, such as "#e0a030" or "teal"';

/** Any opaque CSS colour, or its hexadecimal digits alone. It comes out as #rrggbb. */
export const colourSchema: z.ZodType<string, string> = z
  .string({ error })
  .transform((text) => text.trim().replace(/^[0-9a-f]{6}$/i, '#$&'))
  .refine((text) => colord(text).isValid() && colord(text).alpha() === 1, { error })
  .transform((text) => colord(text).toHex());

export function fromHex(hex: string): Colour {
  return parseInt(`${hex.slice(1)}ff`, 16);
}

/** #rrggbb, without the alpha. */
export function toHex(colour: Colour): string {
  return `#${(colour >>> 8).toString(16).padStart(6, '0')}`;
}

export function channelsOf(colour: Colour): [red: number, green: number, blue: number] {
  return [colour >>> 24, (colour >>> 16) & 255, (colour >>> 8) & 255];
}

/** An opaque colour from channels of 0 to 255, which are rounded. */
export function fromChannels(red: number, green: number, blue: number): Colour {
  return ((Math.round(red) << 24) | (Math.round(green) << 16) | (Math.round(blue) << 8) | 255) >>> 0;
}

/** A fully saturated colour, by its hue in degrees. */
export function fromHue(hue: number): Colour {
  return fromHex(colord({ h: hue, s: 100, v: 100 }).toHex());
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const [a, b] = [channelsOf(from), channelsOf(to)];
  return fromChannels(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share);
}

/** The colour at a place from 0 to 1 on the gradient through `stops`. */
export function along(stops: readonly Colour[], place: number): Colour {
  const position = place * (stops.length - 1);
  return mix(stops[Math.floor(position)], stops[Math.ceil(position)], position % 1);
}

/** From 0 to 255. */
export function lightnessOf(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function isDark(colour: Colour): boolean {
  return lightnessOf(colour) < 128;
}
