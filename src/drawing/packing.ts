import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { checkPacked } from '../settings/check.js';
import { formatVersion, group, oneOf, packedArray, wholeNumber } from '../settings/fields.js';
import { type Drawing, MOST_MARKS } from './drawing.js';

/** Format 1 has no strokes, times or palette. */
const FORMAT = 2;
const floats = packedArray(Float32Array);

const packedDrawing = group({
  format: formatVersion(FORMAT),
  bounds: group({ left: z.number(), top: z.number(), width: z.number(), height: z.number() }),
  background: wholeNumber(0, 0xffffffff),
  blend: oneOf(['darken', 'over']),
  marks: group({
    x: floats,
    y: floats,
    radius: floats,
    colour: packedArray(Uint32Array),
    stroke: packedArray(Uint32Array).optional(),
    time: floats.optional(),
  }),
  palette: z.array(wholeNumber(0, 0xffffffff)).optional(),
  holes: z
    .array(group({ x: z.number(), y: z.number(), radius: z.number(), mark: wholeNumber(0, MOST_MARKS) }))
    .optional(),
});

/** A drawing as MessagePack, which keeps every mark exactly. */
export function packDrawing(drawing: Drawing): Uint8Array {
  return encode({ format: FORMAT, ...drawing }, { ignoreUndefined: true });
}

export function unpackDrawing(bytes: Uint8Array, source: string): Drawing {
  const { bounds, background, blend, marks, palette, holes } = checkPacked(packedDrawing, bytes, source);
  return { bounds, background, blend, marks, ...(palette && { palette }), ...(holes && { holes }) };
}
