import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type * as z from 'zod';
import { type Setting, describeSettings, fromText, isNumeric, wordsFor } from '../../../settings/describe.js';
import { type Layer, settle } from '../../../settings/layers.js';
import type { Query } from '../place.js';

export function labelFor(key: string): string {
  return wordsFor(key).replace(/^./, (letter) => letter.toUpperCase());
}

/** What was typed into these settings' fields. An empty field gives nothing. */
export function textsOf(settings: Setting[], texts: Query): Query {
  return Object.fromEntries(settings.filter(({ key }) => texts[key]).map(({ key }) => [key, texts[key]]));
}

const described = new WeakMap<z.ZodObject, Setting[]>();

/** The values that were typed into a schema's fields. A fault is named by its field's label. */
export function fieldLayer(schema: z.ZodObject, texts: Query): Layer {
  const settings = described.get(schema) ?? describeSettings(schema);
  described.set(schema, settings);
  const typed = settings.filter(({ key }) => texts[key]);
  return {
    values: Object.fromEntries(typed.map((setting) => [setting.key, fromText(setting, texts[setting.key])])),
    source: (path) => labelFor(path.split('.')[0]),
  };
}

/** The same, checked. */
export function checkFields<T>(schema: z.ZodType<T> & z.ZodObject, texts: Query, others: object = {}): T {
  return settle<T>(schema, [{ values: others }, fieldLayer(schema, texts)]);
}

export interface FieldProps {
  setting: Setting;
  text: string;
  onChange: (text: string) => void;
  /** Gives a number a slider, which ends here. */
  sliderEnd?: number;
  /** Texts that the field offers. */
  hints?: string[];
  /** What an empty field stands for. */
  placeholder?: string;
  children?: ComponentChildren;
}

/** A round step that cuts a slider into a hundred parts or more. */
function stepOf({ kind, least = 0 }: Setting, end: number): number {
  return kind === 'integer' ? 1 : 10 ** Math.floor(Math.log10((end - least) / 100));
}

/** The control for one setting. */
export function Field({ setting, text, onChange, sliderEnd, hints, placeholder, children }: FieldProps): JSX.Element {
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
        {fallback === undefined && <option value="">{placeholder ?? 'automatic'}</option>}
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
        placeholder={placeholder}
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
