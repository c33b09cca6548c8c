import type { Interval } from './retest.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { BODIES, bodySchema } from '../creature/body/bodies.js';
import { wordsFor } from '../settings/describe.js';
import { type EvolutionSettings, unusualSettings } from './settings.js';

/** A setting's value in a few letters: a palette by its colours, a body by its name, and anything else that is long by a hash. */
export function briefly(value: unknown): string {
  if (Array.isArray(value) && value.every((each) => typeof each === 'string')) return value.join(' ');
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? 'none');
  if (typeof value !== 'object' || text.length <= 40) return text.replaceAll('"', '');
  const body = Object.keys(BODIES).find((name) => JSON.stringify(bodySchema.parse(name)) === text);
  return body ?? bytesToHex(sha256(utf8ToBytes(text))).slice(0, 6);
}

/** A run's settings in one line. */
export function inWords(settings: EvolutionSettings): string {
  const { vision, population, seconds, tickRate, objective } = settings;
  const said = ['vision', 'population', 'seconds', 'tickRate', 'objective', 'generations'];
  const others = Object.entries(unusualSettings(settings))
    .filter(([key]) => !said.includes(key))
    .map(([key, value]) => (value === true ? wordsFor(key) : `${wordsFor(key)} ${briefly(value)}`));
  return [
    `${vision} vision, ${population} rollouts of ${seconds} s at ${tickRate} Hz, for ${objective}`,
    ...others,
  ].join(', ');
}

export function figureText(value?: number | null): string {
  return Number.isFinite(value) ? value!.toPrecision(4) : 'none';
}

/** A mean, with its 95% interval. */
export function intervalText(interval?: Record<keyof Interval, number | null> | null): string {
  if (!interval || interval.mean === null) return figureText();
  return `${figureText(interval.mean)} (${figureText(interval.low)} to ${figureText(interval.high)})`;
}
