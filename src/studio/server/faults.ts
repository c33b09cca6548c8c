import { tmpdir } from 'node:os';
import { basename, sep } from 'node:path';
import type { ErrorHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { reasonFor } from '../../files/files.js';
import { isScratch } from '../../files/scratch.js';

const SEPARATOR = RegExp.escape(sep);
const TEMPORARY_FOLDERS = new RegExp(
  `(file:)?${RegExp.escape(tmpdir())}(${SEPARATOR}\\.bowerbird-[\\da-f-]+)+${SEPARATOR}?`,
  'g',
);

/** The status for a request that is in order, but that a disk or a tool has failed. */
export const FAILED_DEPENDENCY = 424;

function isFromSystem(error: unknown): boolean {
  return error instanceof Error && ('syscall' in error || isFromSystem(error.cause));
}

function messageOf(error: NodeJS.ErrnoException): string {
  if (isScratch(basename(error.path ?? ''))) {
    return `The system's temporary folder cannot be written: ${reasonFor(error)}.`;
  }
  return error.message.replace(TEMPORARY_FOLDERS, '');
}

/** Says what went wrong, and names a temporary file without its folder. Only a fault of the studio's own is a 500. */
export const answerFault: ErrorHandler = (error, context) => {
  const body = { error: messageOf(error) };
  if (error instanceof HTTPException) return context.json(body, error.status);
  return context.json(body, error.name === 'InputError' ? 400 : isFromSystem(error) ? FAILED_DEPENDENCY : 500);
};
