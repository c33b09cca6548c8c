import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type * as z from 'zod';
import { check } from '../../settings/check.js';
import { InputError } from '../../settings/errors.js';
import { parseJson } from '../../settings/json.js';

/** Refuses a request of more bytes than this. */
export function atMost(bytes: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: bytes,
    onError() {
      throw new InputError(`That is over ${bytes / 1e6} MB, which is the studio's limit.`);
    },
  });
}

export async function jsonOf<T>(context: Context, schema: z.ZodType<T>): Promise<T> {
  return check(schema, parseJson(await context.req.text(), 'The request'), 'The request');
}
