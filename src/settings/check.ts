import { decode } from '@msgpack/msgpack';
import type * as z from 'zod';
import { InputError } from './errors.js';

function describeValue(value: unknown): string {
  if (value === undefined) return 'missing';
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `a list of ${(value as unknown[]).length}`;
  if (typeof value === 'object' && value !== null) return 'an object';
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > 70 ? `${text.slice(0, 70)}...` : text;
}

function explain(issue: z.core.$ZodIssue, name: (path: string) => string): string {
  if (issue.code === 'unrecognized_keys') {
    return `${name([...issue.path, issue.keys[0]].join('.'))} is unknown; ${issue.message}`;
  }
  return `${name(issue.path.join('.'))} is ${describeValue(issue.input)}, but it must be ${issue.message}.`;
}

/** Wording for the faults that a schema gives none for. */
function expectation(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'invalid_type') return undefined;
  const words: Record<string, string> = {
    array: 'a list',
    tuple: 'a list',
    record: 'an object',
    object: 'an object',
    string: 'text',
    boolean: 'true or false',
  };
  return words[issue.expected] ?? `a ${issue.expected}`;
}

/** A function that names a setting by its path. */
export function namer(source: string | ((path: string) => string)): (path: string) => string {
  return typeof source === 'string' ? (path) => `${source}: ${path ? `"${path}"` : 'the content'}` : source;
}

/**
 * Validates `value` and fills in defaults, or throws an `InputError` about the first fault.
 * `source` is the file that the value came from, or a function that names a setting by its path.
 */
export function check<T>(schema: z.ZodType<T>, value: unknown, source: string | ((path: string) => string)): T {
  const result = schema.safeParse(value, { reportInput: true, error: expectation });
  if (result.success) return result.data;
  throw new InputError(explain(result.error.issues[0], namer(source)));
}

/** `check` for a value stored as MessagePack. */
export function checkPacked<T>(schema: z.ZodType<T>, bytes: Uint8Array, source: string): T {
  let value: unknown;
  try {
    value = decode(bytes);
  } catch (cause) {
    throw new InputError(`${source} is damaged, or is not a file that Bowerbird wrote.`, { cause });
  }
  return check(schema, value, source);
}
