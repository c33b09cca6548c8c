import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type * as z from 'zod';
import { type Setting, describeSettings, fromText, isNumeric, wordsFor } from '../../../settings/describe.js';
import { settle } from '../../../settings/layers.js';
import type { Query } from '../place.js';

function labelFor(key: string): string {
  return wordsFor(key).replace(/^./, (letter) => letter.toUpperCase());
}

/** The values that were typed into a schema's fields. An empty field gives none. */
function valuesOf(settings: Setting[], texts: Query): Record<string, unknown> {
  const typed = settings.filter(({ key }) => texts[key]);
  return Object.fromEntries(typed.map((setting) => [setting.key, fromText(setting, texts[setting.key])]));
}

const described = new WeakMap<z.ZodObject, Setting[]>();

/** The same, checked. A fault is named by its field's label. */
export function checkFields<T>(schema: z.ZodType<T> & z.ZodObject, texts: Query, others: object = {}): T {
  const settings = described.get(schema) ?? describeSettings(schema);
  described.set(schema, settings);
  const source = (path: string): string => labelFor(path.split('.')[0]);
  return settle<T>(schema, [{ values: others }, { values: valuesOf(settings, texts), source }]);
}

export interface FieldProps {
  setting: Setting;
  text: string;
  onChange: (text: string) => void;
  /** Gives a number a slider, which ends here. */
  sliderEnd?: number;
  /** Texts that the field offers. */
  hints?: string[];
  children?: ComponentChildren;
}

/** A round step that cuts a slider into a hundred parts or more. */
function stepOf({ kind, least = 0 }: Setting, end: number): number {
  return kind === 'integer' ? 1 : 10 ** Math.floor(Math.log10((end - least) / 100));
}

/** The control for one setting. */
export function Field({ setting, text, onChange, sliderEnd, hints, children }: FieldProps): JSX.Element {
  const id = useId();
  // While a field is being typed in, it shows the typing, even if that means nothing yet.
  const [typing, setTyping] = useState<string>();
  const { key, kind, choices, description, least, fallback } = setting;
  const common = { id, name: key, 'aria-describedby': `${id}-about` };
  const changed = (event: { currentTarget: { value: string } }): void => onChange(event.currentTarget.value);

  const control =
    kind === 'boolean' ? (
      <input
        {...common}
        type="checkbox"
        checked={text === 'true'}
        onChange={(event) => onChange(String(event.currentTarget.checked))}
      />
    ) : choices ? (
      <select {...common} value={text} onChange={changed}>
        {fallback === undefined && <option value="">automatic</option>}
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    ) : (
      <input
        {...common}
        type="text"
        class={isNumeric(setting) ? 'number' : undefined}
        inputMode={isNumeric(setting) ? 'decimal' : undefined}
        autocomplete="off"
        spellcheck={false}
        list={hints ? `${id}-hints` : undefined}
        value={typing ?? text}
        onInput={(event) => (setTyping(event.currentTarget.value), changed(event))}
        onBlur={() => setTyping(undefined)}
      />
    );

  return (
    <div class="field" title={description}>
      <label for={id}>{labelFor(key)}</label>
      {sliderEnd !== undefined && (
        <input
          type="range"
          aria-label={`${labelFor(key)}, as a slider`}
          min={least}
          max={sliderEnd}
          step={stepOf(setting, sliderEnd)}
          value={text}
          onInput={changed}
        />
      )}
      {children}
      {control}
      {hints && (
        <datalist id={`${id}-hints`}>
          {hints.map((hint) => (
            <option key={hint} value={hint} />
          ))}
        </datalist>
      )}
      <small id={`${id}-about`}>{description}</small>
    </div>
  );
}
