import { existsSync, statSync } from 'node:fs';
import { chmod, mkdir, open, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import stubborn from 'stubborn-fs';
import { InputError } from '../settings/errors.js';
import { parseJson } from '../settings/json.js';
import { inScratch } from './scratch.js';

export const LARGEST_JSON = 10_000_000;
/** Windows refuses to rename a file while a virus scanner or a viewer has it open. */
const RENAME_RETRIES = { timeout: 7500, interval: 100 };

/** The system's words for a failed call, such as "no such file or directory". libvips gives them only within its message. */
export function reasonFor(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? /system error: (.+)/.exec(message)?.[1].toLowerCase() ?? message;
}

/** Runs a read, and words its failure for the user. */
export async function reading<T>(path: string, read: (path: string) => Promise<T>): Promise<T> {
  try {
    return await read(path);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(`${path} cannot be read: ${reasonFor(cause)}.`, { cause });
  }
}

/** Runs a write, in a folder that is made if need be, and words its failure for the user. */
export async function writing<T>(path: string, write: (path: string) => Promise<T>): Promise<T> {
  try {
    await mkdir(dirname(path), { recursive: true });
    return await write(path);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new Error(`${path} cannot be written: ${reasonFor(cause)}.`, { cause });
  }
}

export function readBytes(path: string): Promise<Buffer> {
  return reading(path, () => readFile(path));
}

/**
 * Writes a whole file or none of it: `write` fills a temporary file, which then takes the name. Unless it may `replace` one,
 * a file that another process has put there meanwhile is kept.
 */
export function writeWholeBy(
  path: string,
  write: (temporary: string) => Promise<unknown>,
  replace: boolean = true,
): Promise<void> {
  return writing(path, () =>
    inScratch(async (scratch) => {
      const temporary = join(scratch, basename(path));
      await write(temporary);
      const file = await open(temporary, 'r+');
      await file.sync().finally(() => file.close());
      if (existsSync(path)) await chmod(temporary, (await stat(path)).mode);
      refuseToOverwrite(path, replace);
      await stubborn.retry.rename(RENAME_RETRIES)(temporary, path);
    }, dirname(path)),
  );
}

export function writeWhole(path: string, data: Uint8Array | string, replace?: boolean): Promise<void> {
  return writeWholeBy(path, (temporary) => writeFile(temporary, data), replace);
}

/** The first of `stem`, `stem-2`, `stem-3`... that does not exist yet, with its ending. */
export function freshPath(stem: string, ending: string = ''): string {
  let path = stem + ending;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}${ending}`;
  return path;
}

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Call this before the work, so that the user does not wait for a refusal. */
export function refuseToOverwrite(path: string, force: boolean = false): void {
  if (isFolder(path)) throw new InputError(`${path} is a folder, but a file is to be written there.`);
  if (!force && existsSync(path)) throw new InputError(`${path} exists already; add --force to overwrite it.`);
}

export function refuseFileAsFolder(path: string): void {
  if (existsSync(path) && !isFolder(path)) throw new InputError(`${path} is a file, but it must be a folder.`);
}

/** A file of settings, as text. */
export async function readText(path: string): Promise<string> {
  const { size } = await reading(path, () => stat(path));
  if (size > LARGEST_JSON) throw new InputError(`${path} holds ${(size / 1e6).toFixed(1)} MB, but the limit is 10 MB.`);
  const text = new TextDecoder().decode(await readBytes(path));
  if (text.includes('\0')) throw new InputError(`${path} is not UTF-8 text; save it as UTF-8.`);
  return text;
}

export async function readJson(path: string): Promise<unknown> {
  return parseJson(await readText(path), path);
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function writeJson(path: string, value: unknown, replace?: boolean): Promise<void> {
  return writeWhole(path, jsonText(value), replace);
}
