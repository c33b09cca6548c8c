import { type Command, Option } from 'commander';
import * as z from 'zod';
import { readJson } from '../node/files.js';
import { check } from '../settings/check.js';
import { listOf } from '../settings/errors.js';

/** What commander parsed, by camel-case name. */
export type Flags = Record<string, unknown>;

function flagFor(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Text that is no number is passed on as it is, for the schema to refuse. */
function toNumber(text: string): number | string {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

function shown(value: unknown): string {
  return String(typeof value === 'number' ? Number(value.toPrecision(6)) : value);
}

/** Adds a flag for each setting of a schema, with its description, choices and default. */
export function addFlags(command: Command, schema: z.ZodObject, defaultLabel: string = 'default'): Command {
  const { properties = {} } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  for (const [key, property] of Object.entries(properties)) {
    const { type, description, default: fallback, enum: choices } = property as z.core.JSONSchema.JSONSchema;
    const isNumber = type === 'number' || type === 'integer';
    const notes = [
      choices && !isNumber && listOf(choices.map(String)),
      fallback !== undefined && `${defaultLabel}: ${shown(fallback)}`,
    ].filter(Boolean);
    const value = type === 'boolean' ? '' : isNumber ? ' <n>' : choices ? ' <name>' : ' <value>';
    const option = new Option(
      flagFor(key) + value,
      notes.length > 0 ? `${description} (${notes.join('; ')})` : description,
    );
    command.addOption(isNumber ? option.argParser(toNumber) : option);
    if (type === 'boolean') command.option(flagFor(key).replace('--', '--no-'), 'the opposite');
  }
  return command;
}

/** Those of a schema's settings that were given as flags, not yet checked. */
export function givenFlags(schema: Pick<z.ZodObject, 'shape'>, flags: Flags): Flags {
  return Object.fromEntries(Object.entries(flags).filter(([key]) => key in schema.shape));
}

/** A schema's settings, checked. Flags win over the file, and the file over `fallbacks`. */
export function fromFlags<T>(
  schema: z.ZodType<T> & Pick<z.ZodObject, 'shape'>,
  flags: Flags,
  fallbacks: Flags = {},
  file?: Config,
): T {
  const given = givenFlags(schema, flags);
  const name = (path: string): string => {
    const [key] = path.split('.');
    return file && key in file.values && !(key in given) ? `${file.path}: "${path}"` : flagFor(key);
  };
  return check(schema, { ...fallbacks, ...file?.values, ...given }, name);
}

export interface Config {
  path: string;
  values: Flags;
}

export function addConfigFlag(command: Command): Command {
  return command.option(
    '--config <file>',
    'a JSON file of settings, or a recipe or run.json to take them from; flags win over it',
  );
}

export async function readConfig({ config }: Flags): Promise<Config | undefined> {
  if (typeof config !== 'string') return undefined;
  const object = z.record(z.string(), z.unknown());
  const values = check(object, await readJson(config), config);
  return {
    path: config,
    values: 'format' in values && 'settings' in values ? check(object, values.settings, config) : values,
  };
}
