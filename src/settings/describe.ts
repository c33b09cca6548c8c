// What flags, the studio's controls and the reference need to know of a schema.
import * as z from 'zod';

export interface Setting {
  key: string;
  description: string;
  kind: 'integer' | 'number' | 'boolean' | 'text';
  choices?: string[];
  least?: number;
  most?: number;
  fallback?: unknown;
}

export function describeSettings(schema: z.ZodObject): Setting[] {
  const { properties = {} } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties as Record<string, z.core.JSONSchema.JSONSchema>).map(([key, property]) => ({
    key,
    description: property.description ?? '',
    kind: (['integer', 'number', 'boolean'] as const).find((kind) => kind === property.type) ?? 'text',
    choices: property.enum?.map(String),
    least: property.minimum,
    most: property.maximum,
    fallback: property.default,
  }));
}

export function isNumeric({ kind }: Setting): boolean {
  return kind === 'number' || kind === 'integer';
}

/** A setting's value from the text that was typed. Text of the wrong kind is passed on, for the schema to refuse. */
export function fromText(setting: Setting, text: string): unknown {
  if (setting.kind === 'boolean') return text === 'true' ? true : text === 'false' ? false : text;
  return isNumeric(setting) && text.trim() !== '' && !Number.isNaN(Number(text)) ? Number(text) : text;
}

/** "trench length" for `trenchLength`. */
export function wordsFor(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export function flagFor(key: string): string {
  return `--${wordsFor(key).replaceAll(' ', '-')}`;
}

/** A value as it is shown to people, with no more digits than they need. */
export function shown(value: unknown): string {
  return String(typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value);
}
