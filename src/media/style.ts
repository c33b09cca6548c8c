// How a drawing looks. A style changes colours and texture, and never moves a mark.
import * as z from 'zod';
import { colourSchema, fromHex } from '../drawing/colour.js';
import { type Colour, type Drawing, WHITE } from '../drawing/drawing.js';
import { INKS_DESCRIPTION, inksSchema } from '../drawing/palettes.js';
import { chooseInks, inkChooser } from '../drawing/pens.js';
import { group, rowOf } from '../settings/fields.js';
import { MEDIA } from './media.js';

export const NO_GROUND = 'none';

export const styleSettings = group({
  medium: rowOf(MEDIA).optional().describe('how the marks look'),
  inks: inksSchema.optional().describe(`colours in place of the artist's own: ${INKS_DESCRIPTION}`),
  ground: z
    .union([z.literal(NO_GROUND), colourSchema], { error: 'an opaque colour, such as "#f4efe4" or "ivory", or none' })
    .optional()
    .describe('the colour under the marks, or none for transparent'),
});

export type Style = z.output<typeof styleSettings>;

/** Where one colour of the artist's is shared among several inks, each takes this many turns. */
const TURNS = 3;

/** Each mark's ink. The inks take the place of the palette's colours in order; extra ones take turns as time goes on. */
function recoloured({ marks, palette: own }: Drawing, inks: Colour[]): Uint32Array {
  const palette = own ?? chooseInks(marks.colour, inks.length).reverse();
  const nearest = inkChooser(palette);
  const { colour, stroke } = marks;
  const lastStroke = stroke ? stroke.reduce((most, each) => Math.max(most, each), 0) : colour.length - 1;
  const shares = Math.ceil(inks.length / palette.length);
  const strokesATurn = Math.max(1, Math.floor((lastStroke + 1) / (TURNS * shares)));
  return colour.map((was, mark) => {
    const place = nearest(was) + (Math.floor((stroke ? stroke[mark] : mark) / strokesATurn) % shares) / shares;
    return (inks[Math.floor((place * inks.length) / palette.length + 1e-9)] & ~255) | (was & 255);
  });
}

/** The colour under a drawing's marks, in a style. For a transparent ground, it is the one that it would otherwise have. */
export function groundOf({ background }: Pick<Drawing, 'background'>, { medium = 'flat', ground }: Style = {}): Colour {
  const colour = ground && ground !== NO_GROUND ? ground : background === WHITE ? MEDIA[medium].ground : undefined;
  return colour ? fromHex(colour) : background;
}

/** The drawing in a style's inks and on its ground. */
export function restyle(drawing: Drawing, { medium = 'flat', inks, ground }: Style = {}): Drawing {
  if (medium === 'flat' && !inks && !ground) return drawing;
  const wanted = inks?.map(fromHex) ?? (MEDIA[medium].keepsToPalette ? drawing.palette : undefined);
  return {
    ...drawing,
    background: groundOf(drawing, { medium, ground }),
    // Where the darker wins, light inks would vanish on a dark ground, and overlaps would give colours that are no ink.
    blend: 'over',
    ...(wanted && { palette: wanted, marks: { ...drawing.marks, colour: recoloured(drawing, wanted) } }),
  };
}
