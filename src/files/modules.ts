// A user's own code. It is loaded only from a path that the command line or the calling program gives, never from one in a file.
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'es-module-lexer';
import type { ObjectiveFunction } from '../evolution/objective.js';
import { InputError } from '../settings/errors.js';
import { readBytes } from './files.js';

function importedBy(file: string, source: string): string[] {
  if (!/\.[mc]?js$/i.test(file)) return [];
  try {
    return parse(source, 'line')[0].flatMap(({ specifier }) =>
      specifier?.startsWith('.') && !specifier.includes('*') ? resolve(dirname(file), specifier) : [],
    );
  } catch (cause) {
    throw new InputError(`${file} is not valid JavaScript (${(cause as Error).message}).`, { cause });
  }
}

function requiredBy(file: string, source: string): string[] {
  return [...source.matchAll(/\brequire\s*\(\s*(['"`])(\.[^'"`]*)\1\s*\)/g)].flatMap(([, , name]) => {
    try {
      return createRequire(file).resolve(name);
    } catch {
      // It may stand in a comment. If it does not, loading the module says what is missing.
      return [];
    }
  });
}

async function hashFiles(path: string, usedBy: (file: string, source: string) => string[]): Promise<string> {
  const hash = createHash('sha256');
  const files = new Set([resolve(path)]);
  for (const file of files) {
    const source = new TextDecoder().decode(await readBytes(file)).replaceAll('\r\n', '\n');
    hash.update(source);
    for (const used of usedBy(file, source)) files.add(used);
  }
  return hash.digest('hex');
}

/** The SHA-256 of a module and of the local files that it imports or requires, without running any. Line ends do not count. */
export function hashModule(path: string): Promise<string> {
  return hashFiles(path, (file, source) => [...importedBy(file, source), ...requiredBy(file, source)]);
}

/** The hash that runs up to format 3 stored, which followed only the imports of ES modules. */
export function hashModuleAsInFormat3(path: string): Promise<string> {
  return hashFiles(path, (file, source) => (/\.cjs$/i.test(file) ? [] : importedBy(file, source)));
}

/** Node would end in silence if a module awaited something that never comes. */
function importOrFail(path: string): Promise<unknown> {
  return new Promise((done, fail) => {
    const stuck = (): void => fail(new Error('it awaits something that never settles'));
    process.once('beforeExit', stuck);
    import(pathToFileURL(path).href).then(done, fail).finally(() => process.off('beforeExit', stuck));
  });
}

/** Runs a module, and returns its default export, which must be of this type. */
export async function loadDefault(path: string, type: 'function' | 'object'): Promise<unknown> {
  const module = (await importOrFail(path).catch((cause: Error) => {
    throw new InputError(`${path} cannot be loaded: ${cause.message}.`, { cause });
  })) as { default?: unknown };
  if (typeof module.default === type) return module.default;
  const wanted = type === 'object' ? 'an object' : 'a function';
  throw new InputError(`${path} must have ${wanted} as its default export, but it has ${typeof module.default}.`);
}

export async function loadObjective(path: string): Promise<ObjectiveFunction> {
  return (await loadDefault(path, 'function')) as ObjectiveFunction;
}
