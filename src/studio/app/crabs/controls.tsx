import type { JSX } from 'preact/jsx-runtime';
import { presetFor } from '../../../crabs/presets.js';
import type { Photo } from '../../../crabs/photo.js';
import type { CrabSettings } from '../../../crabs/settings.js';
import { MEASURE_OF_SCORE } from '../../../critic/measures.js';
import { ANY_HUE, PALETTES } from '../../../drawing/palettes.js';
import { type Setting, isNumeric, shown } from '../../../settings/describe.js';
import { keep } from '../browser-store.js';
import { Field } from '../parts/field.js';
import { FileButton } from '../parts/file-button.js';
import { Notice } from '../parts/notice.js';
import type { Query } from '../place.js';
import { address, ask } from '../server.js';
import { attempt, useAction } from '../work.js';
import { FIRST_SEED, type NamedPhoto, SETTINGS, presetOf } from './piece.js';

/** Each section runs from this setting to the next section's, so every setting has a control. */
const SECTIONS: Record<string, keyof CrabSettings> = {
  Colony: 'template',
  Trenches: 'trenches',
  Pellets: 'pelletRadius',
  Colour: 'palette',
  Frame: 'aspect',
  Guidance: 'guide',
};
const STARTS = Object.values(SECTIONS).map((first) => SETTINGS.findIndex(({ key }) => key === first));
const HINTS: Record<string, string[]> = {
  palette: [...Object.keys(PALETTES), ANY_HUE],
  guide: Object.keys(MEASURE_OF_SCORE),
};

/** Most limits are far past anything pleasing, so a slider ends at a few times the preset's value. Typing goes further. */
function sliderEndFor(setting: Setting, start: unknown): number | undefined {
  const { key, most = 0, fallback } = setting;
  if (!isNumeric(setting) || key === 'seed') return undefined;
  const usual = Math.max(Number(start), Number(fallback));
  return most <= 1 || most === 360
    ? most
    : Math.min(most, usual > 0 ? Math.ceil(4 * usual + (setting.kind === 'integer' ? 4 : 0)) : 100);
}

interface ControlsProps {
  query: Query;
  /** The last that were valid. */
  settings?: CrabSettings;
  picture?: NamedPhoto;
  onChange: (query: Query, key: string) => void;
}

function PhotoField({ query, picture, onChange }: ControlsProps): JSX.Element {
  const { act, error, busy } = useAction();
  const { picture: key, preset, ...rest } = query;
  async function open([file]: File[]): Promise<void> {
    const photo = await ask<Photo>(address('/pictures/photo', { name: file.name }), file);
    const picture = await keep({ name: file.name, photo } satisfies NamedPhoto);
    onChange(key ? { ...query, picture } : { ...(query.seed && { seed: query.seed }), picture }, '');
  }
  return (
    <div class="field">
      <span>{busy ? 'Reading…' : (picture?.name ?? 'Picture')}</span>
      {key && (
        <button type="button" onClick={() => onChange({ ...rest, preset: preset ?? presetOf(query) }, '')}>
          Remove
        </button>
      )}
      <FileButton label="Colour from a photo" onFiles={(files) => act(() => open(files))} />
      <Notice error={error} />
    </div>
  );
}

export function Controls(props: ControlsProps): JSX.Element {
  const { query, settings, picture, onChange } = props;
  const preset: Record<string, unknown> = {
    seed: FIRST_SEED,
    ...attempt(() => presetFor(presetOf(query), picture?.photo)).value,
  };

  function fieldFor(setting: Setting): JSX.Element {
    const { key } = setting;
    if (key === 'picture') return <PhotoField key={key} {...props} />;
    const start = preset[key] ?? setting.fallback ?? '';
    const set = (text: string): void => {
      const changed = Object.entries({ ...query, [key]: text === shown(start) ? '' : text });
      onChange(Object.fromEntries(changed.filter(([, each]) => each)), key);
    };
    const palette = key === 'palette' && Array.isArray(settings?.palette) && settings.palette;
    return (
      <Field
        key={key}
        setting={setting}
        text={query[key] ?? shown(start)}
        sliderEnd={sliderEndFor(setting, start)}
        hints={HINTS[key]}
        onChange={set}
      >
        {palette && (
          <span class="swatch" style={{ background: `linear-gradient(90deg, ${[palette[0], ...palette].join()})` }} />
        )}
        {key === 'background' && (
          <input
            type="color"
            aria-label="Background, from a picker"
            value={settings?.background ?? '#ffffff'}
            onInput={(event) => set(event.currentTarget.value)}
          />
        )}
      </Field>
    );
  }

  return (
    <>
      {Object.keys(SECTIONS).map((title, i) => (
        <details key={title} open>
          <summary>{title}</summary>
          <div class="fields">{SETTINGS.slice(STARTS[i], STARTS[i + 1]).map(fieldFor)}</div>
        </details>
      ))}
    </>
  );
}
