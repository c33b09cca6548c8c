import { createHash } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'es-module-lexer';
import type { ObjectiveFunction } from '../evolution/objective.js';
import { InputError } from '../settings/errors.js';
import { readBytes } from './files.js';

function localImports(source: string, file: string): string[] {
  try {
    return parse(source, 'line')[0].flatMap((entry) =>
      entry.specifier?.startsWith('.') && !entry.specifier.includes('*') ? entry.specifier : [],
    );
  } catch (cause) {
    throw new InputError(`${file} is not valid JavaScript (${(cause as Error).message}).`, { cause });
  }
}

/** The SHA-256 of a module and of the local files that it imports, without running any. Line ends do not count. */
export async function hashModule(path: string): Promise<string> {
  const hash = createHash('sha256');
  const files = new Set([resolve(path)]);
  for (const file of files) {
    const source = new TextDecoder().decode(await readBytes(file)).replaceAll('\r\n', '\n');
    hash.update(source);
    if (/\.m?js$/i.test(file)) for (const name of localImports(source, file)) files.add(resolve(dirname(file), name));
  }
  return hash.digest('hex');
}

/** Runs a module, and returns the function that is its default export. */
export async function loadObjective(path: string): Promise<ObjectiveFunction> {
  const module = (await import(pathToFileURL(path).href).catch((cause: Error) => {
    throw new InputError(`${path} cannot be loaded: ${cause.message}.`, { cause });
  })) as { default?: unknown };
  if (typeof module.default !== 'function') {
    throw new InputError(`${path} must have a function as its default export, but it has ${typeof module.default}.`);
  }
  return module.default as ObjectiveFunction;
}
