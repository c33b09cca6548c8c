import { type Command, Option } from 'commander';
import * as z from 'zod';
import { readJson } from '../files/files.js';
import { requirePlugins } from '../recipe/plugins.js';
import { check } from '../settings/check.js';
import { describeSettings, flagFor, fromText, isNumeric, shown } from '../settings/describe.js';
import { listOf } from '../settings/errors.js';
import { type Layer, settle } from '../settings/layers.js';

/** What commander parsed, by camel-case name. */
export type Flags = Record<string, unknown>;

/** Settings that the command line can also give as a file. */
const FILE_FORMS: Record<string, string> = {
  body: 'a .json body file or recipe',
  palette: 'a file that lists them',
  inks: 'a file that lists them',
  guide: "a taste's .json file",
};

/** Adds a flag for each setting of a schema, with its description, choices and default. */
export function addFlags(command: Command, schema: z.ZodObject, defaultLabel: string = 'default'): Command {
  for (const setting of describeSettings(schema)) {
    const { key, kind, fallback, choices } = setting;
    const description = [setting.description, FILE_FORMS[key]].filter(Boolean).join('; or ');
    const notes = [
      choices && !isNumeric(setting) && listOf(choices),
      fallback !== undefined && `${defaultLabel}: ${shown(fallback)}`,
    ].filter(Boolean);
    const value = kind === 'boolean' ? '' : isNumeric(setting) ? ' <n>' : choices ? ' <name>' : ' <value>';
    const option = new Option(
      flagFor(key) + value,
      notes.length > 0 ? `${description} (${notes.join('; ')})` : description,
    );
    command.addOption(isNumeric(setting) ? option.argParser((text) => fromText(setting, text)) : option);
    if (kind === 'boolean') command.option(flagFor(key).replace('--', '--no-'), 'the opposite');
  }
  return command;
}

/** Those of a schema's settings that were given as flags, not yet checked. */
export function givenFlags(schema: Pick<z.ZodObject, 'shape'>, flags: Flags): Flags {
  return Object.fromEntries(Object.entries(flags).filter(([key]) => key in schema.shape));
}

type Schema<T> = z.ZodType<T> & Pick<z.ZodObject, 'shape'>;

/** A schema's settings as they were given, weakest first: `fallbacks`, the file, and the flags. */
export function layersOf(schema: Pick<z.ZodObject, 'shape'>, flags: Flags, fallbacks?: Flags, file?: Config): Layer[] {
  return [
    { values: fallbacks },
    { values: file?.values, source: file?.path },
    { values: givenFlags(schema, flags), source: (path) => flagFor(path.split('.')[0]) },
  ];
}

export function fromFlags<T>(schema: Schema<T>, flags: Flags, fallbacks?: Flags, file?: Config): T {
  return settle(schema, layersOf(schema, flags, fallbacks, file));
}

export interface Config {
  path: string;
  values: Flags;
  /** Whether it is a recipe or a run.json, and not a file of settings alone. */
  isStored: boolean;
  /** The hash of the vision model that a stored one names. */
  visionModel?: unknown;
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
  const isStored = 'format' in values && 'settings' in values;
  if (!isStored) return { path: config, values, isStored };
  requirePlugins(values, config);
  const settings = check(object, values.settings, config);
  // A creature's recipe has its body beside its settings.
  if ('body' in values) settings.body = values.body;
  return { path: config, values: settings, isStored, visionModel: values.visionModel };
}
