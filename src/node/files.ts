import { existsSync, rmSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, readdir, rename, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { onExit } from 'signal-exit';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../settings/errors.js';
import { parseJson } from '../settings/json.js';

export const LARGEST_JSON = 10_000_000;

/** The system's words for a failed call, such as "no such file or directory". libvips gives them only within its message. */
function reasonFor(error: unknown): string {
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

/** Writes a whole file or none of it. */
export function writeWhole(path: string, data: Uint8Array | string): Promise<void> {
  return writing(path, () =>
    writeFileAtomic(path, typeof data === 'string' ? data : Buffer.from(data.buffer, data.byteOffset, data.length)),
  );
}

/** The same for a file that is streamed: `write` fills a partial file, which then takes the name. */
export function writeWholeBy(path: string, write: (partial: string) => Promise<unknown>): Promise<void> {
  const partial = `${path}.partial`;
  const discard = (): void => rmSync(partial, { force: true });
  return writing(path, async () => {
    const forget = onExit(discard);
    try {
      await write(partial);
      await rename(partial, path);
    } finally {
      forget();
      discard();
    }
  });
}

/** Removes what a killed process left of its writes to these files, or to files in these folders. */
export async function removeHalfWritten(paths: string[]): Promise<void> {
  for (const folder of new Set([...paths.map(dirname), ...paths.filter(isFolder)])) {
    for (const name of await readdir(folder)) {
      const whole = /^(.+\.\w+)\.(partial|\d{7,10})$/.exec(name)?.[1];
      if (whole && (paths.includes(folder) || paths.includes(join(folder, whole)))) await rm(join(folder, name));
    }
  }
}

/** Lends `work` an empty folder, and removes it afterwards. */
export async function inScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'bowerbird-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

const collator = new Intl.Collator('en', { numeric: true });

/** The order that people expect, with 2 before 10, and the same on every machine. */
export function byName(a: string, b: string): number {
  return collator.compare(a, b) || (a < b ? -1 : 1);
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

export function writeJson(path: string, value: unknown): Promise<void> {
  return writeWhole(path, jsonText(value));
}
