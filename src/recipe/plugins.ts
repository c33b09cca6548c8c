// A plugin adds rows to the tables that hold the built-in parts.
import * as z from 'zod';
import type { BrushKind } from '../creature/brushes/brush.js';
import { BRUSHES } from '../creature/brushes/brushes.js';
import { POLICIES } from '../creature/policies/policies.js';
import type { PolicyKind } from '../creature/policies/policy.js';
import type { Measure } from '../critic/measure.js';
import { MEASURE_OF_SCORE, addMeasure } from '../critic/measures.js';
import { MEDIA } from '../media/media.js';
import type { Medium } from '../media/medium.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { group } from '../settings/fields.js';

export interface Plugin {
  measures?: Record<string, Measure>;
  brushes?: Record<string, BrushKind>;
  policies?: Record<string, PolicyKind>;
  media?: Record<string, Medium>;
}

/** How a recipe or a run says which plugin it needs. It never says where that is, since no file may cause code to run. */
export interface PluginId {
  name: string;
  /** Of its file and the local files that it loads. */
  hash?: string;
}

export const pluginIds: z.ZodType<PluginId[]> = z.array(group({ name: z.string(), hash: z.string().optional() }));

const code = z.custom((value) => typeof value === 'function', { error: 'a function' });
const rowName = z.string().regex(/^[a-z][a-z0-9_]*$/);
const named = (row: z.ZodType): z.ZodType =>
  z.record(rowName, row, { error: 'named in lower-case letters, digits and underscores' });

const pluginSchema = group({
  measures: named(
    z.object({ scores: named(group({ meaning: z.string(), range: z.string() })), judge: code }),
  ).optional(),
  brushes: named(code).optional(),
  policies: named(z.object({ weightNames: code, create: code })).optional(),
  media: named(z.object({ painter: code })).optional(),
});

/** Scores become columns beside these. */
const COLUMNS = [
  'all',
  'toolbox',
  'file',
  'width',
  'height',
  'ink',
  'note',
  'error',
  'generation',
  'index',
  'objective',
  'marks',
];

type Part = 'score' | 'brush' | 'policy' | 'medium';

const TABLES: Record<Part, object> = { score: MEASURE_OF_SCORE, brush: BRUSHES, policy: POLICIES, medium: MEDIA };
const inUse: PluginId[] = [];
/** The plugin behind each added row, by the part and its name. */
const providers = new Map<string, PluginId>();

function satisfies(present: PluginId, needed: PluginId): boolean {
  return needed.hash === undefined ? present.name === needed.name : present.hash === needed.hash;
}

/** Adds a plugin's parts, in this thread. Adding the same one again does nothing. */
export function usePlugin(plugin: Plugin, id: PluginId): void {
  if (inUse.some((present) => satisfies(present, id))) return;
  check(pluginSchema, plugin, `The plugin ${id.name}`);
  const { measures = {}, brushes = {}, policies = {}, media = {} } = plugin;
  const scores = Object.entries(measures).flatMap(([name, measure]) => [name, ...Object.keys(measure.scores)]);
  const added: Record<Part, string[]> = {
    score: scores,
    brush: Object.keys(brushes),
    policy: Object.keys(policies),
    medium: Object.keys(media),
  };
  const rows = Object.entries(added).flatMap(([part, names]) => names.map((name) => [part as Part, name] as const));
  for (const [part, name] of rows) {
    if (name in TABLES[part] || (part === 'score' && COLUMNS.includes(name))) {
      throw new InputError(`The plugin ${id.name} has a ${part} named "${name}", but that name is taken.`);
    }
  }
  for (const [name, measure] of Object.entries(measures)) addMeasure(name, measure);
  Object.assign(BRUSHES, brushes);
  Object.assign(MEDIA, media);
  Object.assign(POLICIES, policies);
  for (const [part, name] of rows) providers.set(`${part} ${name}`, id);
  inUse.push(id);
}

/** The plugins behind some parts, if there are any. */
export function pluginsFor(parts: { [P in Part]?: string | string[] }): PluginId[] | undefined {
  const keys = Object.entries(parts).flatMap(([part, names]) => [names].flat().map((name) => `${part} ${name}`));
  const ids = new Set(keys.flatMap((key) => providers.get(key) ?? []));
  return ids.size > 0 ? [...ids] : undefined;
}

/** Refuses a stored recipe or run whose plugins are not in use. Call it before the rest is checked, which needs their rows. */
export function requirePlugins(stored: unknown, source: string): void {
  const { plugins = [] } = check(z.object({ plugins: pluginIds.optional() }), stored, source);
  const missing = plugins.find((needed) => !inUse.some((present) => satisfies(present, needed)));
  if (!missing) return;
  throw new InputError(
    inUse.some(({ name }) => name === missing.name)
      ? `${source} was made with another version of the plugin ${missing.name}; put that one back, or delete its "hash" from the JSON to accept other results.`
      : `${source} needs the plugin ${missing.name}; if you trust it, give its path with --plugin.`,
  );
}
