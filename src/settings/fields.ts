// The building blocks of every schema. Each carries the words that finish the sentence "... but it must be".
import { closest, distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { listOf } from './errors.js';

export function wholeNumber(least: number, most: number): z.ZodNumber {
  const error = `a whole number from ${least} to ${most}`;
  return z.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

export function number(least: number, most: number): z.ZodNumber {
  const error = `a number from ${least} to ${most}`;
  return z.number({ error }).min(least, { error }).max(most, { error });
}

export function oneOf<const T extends string>(choices: readonly T[]): z.ZodEnum<{ [K in T]: K }> {
  return z.enum(choices, { error: listOf(choices) });
}

/** The name of an entry in a table. */
export function keyOf<T extends string>(table: Record<T, unknown>): z.ZodEnum<{ [K in T]: K }> {
  return oneOf(Object.keys(table) as T[]);
}

/** The name of a row in a table that plugins can add to, so its names are read only when they are needed. */
export function rowOf(table: Record<string, unknown>): z.ZodString {
  const error = (): string => listOf(Object.keys(table));
  return z
    .string({ error })
    .refine((name) => Object.hasOwn(table, name), { error })
    .meta({
      get enum() {
        return Object.keys(table);
      },
    });
}

function hintFor(unknown: string, known: string[]): string {
  const nearest = closest(unknown, known);
  return distance(unknown, nearest) <= Math.max(2, unknown.length / 2.5)
    ? `did you mean "${nearest}"?`
    : `the keys are ${listOf(known, 'and')}.`;
}

/** An object that refuses keys it does not know, and names the nearest that it does. */
export function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<z.util.Writeable<Shape>, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? hintFor(issue.keys[0], Object.keys(shape)) : 'an object'),
  });
}

/** The version of a stored format: the newest, or any before it. */
export function formatVersion(newest: number): z.ZodNumber {
  const known = listOf(Array.from({ length: newest }, (_, i) => String(i + 1)));
  const error = ({ input }: { input: unknown }): string =>
    Number(input) > newest ? `${known}: upgrade Bowerbird to open this file` : known;
  return z.number({ error }).int({ error }).min(1, { error }).max(newest, { error });
}

export const bytes: z.ZodType<Uint8Array> = z.custom<Uint8Array>((value) => value instanceof Uint8Array, {
  error: 'bytes',
});

/** The bytes of a typed array, as MessagePack holds them: little-endian and not aligned. */
export function packedArray<T extends ArrayBufferView>(Type: {
  new (buffer: ArrayBuffer): T;
  BYTES_PER_ELEMENT: number;
}): z.ZodType<T> {
  const error = `an array of ${Type.BYTES_PER_ELEMENT}-byte numbers`;
  return z
    .instanceof(Uint8Array, { error })
    .refine((bytes) => bytes.length % Type.BYTES_PER_ELEMENT === 0, { error })
    .transform((bytes) => new Type(new Uint8Array(bytes).buffer));
}

export const LARGEST_SEED = 0xffffffff;

export const seed: z.ZodNumber = wholeNumber(0, LARGEST_SEED).describe('the seed of every random choice');

/** A fresh seed, short enough to type. */
export function drawSeed(): number {
  return Math.floor(Math.random() * 1e6);
}
