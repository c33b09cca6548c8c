import type { JSX } from 'preact/jsx-runtime';
import { type EvolutionSettings, unusualSettings } from '../../../evolution/settings.js';
import { wordsFor } from '../../../settings/describe.js';
import type { RunStatus } from '../../protocol.js';
import { placeholderFor, textOf } from '../parts/setting-text.js';
import { bodyName, progressOf } from './wording.js';

/** Every run's first line has these, whether or not they are at their defaults. */
const ALWAYS_SAID = ['vision', 'population', 'seconds', 'tickRate', 'objective', 'generations', 'seed'];
/** Settings that are too large to spell out. */
const SUMMED_UP: Partial<Record<keyof EvolutionSettings, string>> = {
  from: 'from an earlier champion',
  picture: 'of a photo',
  taste: 'with a taste',
};

function Swatches({ colours }: { colours: string[] }): JSX.Element {
  return (
    <span role="img" aria-label={colours.join(', ')} title={colours.join(', ')}>
      {colours.map((background, i) => (
        <span key={i} style={{ background }} />
      ))}
    </span>
  );
}

function factOf(key: string, value: unknown): string | JSX.Element {
  const name = wordsFor(key);
  if (key === 'palette' || key === 'inks' || key === 'ground') {
    const colours = [value].flat().map(String);
    if (colours[0].startsWith('#')) {
      return (
        <>
          {name} <Swatches colours={colours} />
        </>
      );
    }
  }
  if (key === 'body') return `${bodyName(value)} body`;
  if (typeof value === 'boolean') return value ? name : `no ${name}`;
  if (Array.isArray(value) && placeholderFor(value)) return `${name} ${value.length}`;
  return SUMMED_UP[key as keyof EvolutionSettings] ?? `${name} ${textOf(value)}`;
}

/** How far a run has come, and its settings. */
export function Facts({ status }: { status: RunStatus }): JSX.Element {
  const { vision, population, seconds, tickRate, objective, seed } = status.settings;
  const others = Object.entries(unusualSettings(status.settings)).filter(([key]) => !ALWAYS_SAID.includes(key));
  return (
    <ul class="facts">
      <li>
        <span role="status">{progressOf(status)}</span>
      </li>
      <li>
        {vision} vision, {population} rollouts of {seconds} s at {tickRate} Hz, for {objective}
      </li>
      {others.map(([key, value]) => (
        <li key={key}>{factOf(key, value)}</li>
      ))}
      <li>seed {seed}</li>
    </ul>
  );
}
