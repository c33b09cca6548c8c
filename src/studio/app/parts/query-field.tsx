import type { JSX } from 'preact/jsx-runtime';
import { colourSchema } from '../../../drawing/colour.js';
import { inksSchema } from '../../../drawing/palettes.js';
import { type Setting, isNumeric } from '../../../settings/describe.js';
import type { Query } from '../place.js';
import { Field, labelFor } from './field.js';
import { placeholderFor, textOf } from './setting-text.js';

const COLOURS = ['background', 'ground'];
const PALETTES = ['palette', 'inks'];

export interface QueryProps {
  query: Query;
  /** `key` names the one setting that changed, if there is one. */
  onChange: (query: Query, key?: string) => void;
}

/** The query with one setting typed anew. It holds only what differs from the start. */
export function withText(query: Query, key: string, text: string, start: unknown): Query {
  const changed = Object.entries({ ...query, [key]: text === textOf(start) ? '' : text });
  return Object.fromEntries(changed.filter(([, each]) => each));
}

/** Most limits are far past anything pleasing, so a slider ends at a few times the preset's value. Typing goes further. */
function sliderEndFor(setting: Setting, start: unknown): number | undefined {
  const { key, most = 0, fallback = 0 } = setting;
  if (!isNumeric(setting) || key === 'seed' || start === undefined) return undefined;
  const usual = Math.max(Number(start), Number(fallback));
  return most <= 1 || most === 360
    ? most
    : Math.min(most, usual > 0 ? Math.ceil(4 * usual + (setting.kind === 'integer' ? 4 : 0)) : 100);
}

interface QueryFieldProps extends QueryProps {
  setting: Setting;
  /** Its value while the query has none. */
  start: unknown;
  hints?: string[];
  placeholder?: string;
}

/** The control for a setting that the URL holds, with a slider, a swatch or a colour picker where one suits. */
export function QueryField(props: QueryFieldProps): JSX.Element {
  const { setting, start = setting.fallback, query, hints, placeholder, onChange } = props;
  const { key } = setting;
  const text = query[key] ?? textOf(start);
  const set = (typed: string): void => onChange(withText(query, key, typed, start), key);
  const inks = PALETTES.includes(key) ? inksSchema.safeParse(text).data : undefined;
  return (
    <Field
      setting={setting}
      text={text}
      sliderEnd={sliderEndFor(setting, start)}
      hints={hints}
      placeholder={placeholderFor(start) ?? placeholder}
      onChange={set}
    >
      {inks && (
        <span class="swatch">
          {inks.map((ink, i) => (
            <span key={i} style={{ background: ink }} />
          ))}
        </span>
      )}
      {COLOURS.includes(key) && (
        <input
          type="color"
          aria-label={`${labelFor(key)}, from a picker`}
          value={colourSchema.safeParse(text).data ?? '#ffffff'}
          onInput={(event) => set(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
