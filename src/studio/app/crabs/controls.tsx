import type { JSX } from 'preact/jsx-runtime';
import { presetFor } from '../../../crabs/presets.js';
import type { Photo } from '../../../drawing/photo.js';
import type { CrabSettings } from '../../../crabs/settings.js';
import { MEASURE_OF_SCORE } from '../../../critic/measures.js';
import { ANY_HUE, PALETTES } from '../../../drawing/palettes.js';
import type { Setting } from '../../../settings/describe.js';
import { keep } from '../browser-store.js';
import { FileButton } from '../parts/file-button.js';
import { Notice } from '../parts/notice.js';
import { QueryField, type QueryProps } from '../parts/query-field.js';
import { FIRST_SEED } from '../parts/seeds.js';
import { address, ask } from '../server.js';
import { attempt, useAction } from '../work.js';
import { type NamedPhoto, SETTINGS, presetOf } from './piece.js';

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

interface ControlsProps extends QueryProps {
  picture?: NamedPhoto;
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
  const { query, picture, onChange } = props;
  const preset: Record<string, unknown> = {
    seed: FIRST_SEED,
    ...attempt(() => presetFor(presetOf(query), picture?.photo)).value,
  };

  function fieldFor(setting: Setting): JSX.Element {
    const { key } = setting;
    if (key === 'picture') return <PhotoField key={key} {...props} />;
    return (
      <QueryField
        key={key}
        setting={setting}
        start={preset[key]}
        hints={HINTS[key]}
        query={query}
        onChange={onChange}
      />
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
