import type { JSX } from 'preact/jsx-runtime';
import { presetFor } from '../../../crabs/presets.js';
import type { CrabSettings } from '../../../crabs/settings.js';
import { MEASURE_OF_SCORE } from '../../../critic/measures.js';
import { ANY_HUE, PALETTES } from '../../../drawing/palettes.js';
import type { Setting } from '../../../settings/describe.js';
import { PhotoField } from '../parts/photo-field.js';
import type { PhotoChoice } from '../parts/photo.js';
import { QueryField, type QueryProps, withText } from '../parts/query-field.js';
import { FIRST_SEED } from '../parts/seeds.js';
import { attempt } from '../work.js';
import { SETTINGS, presetOf } from './piece.js';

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
  photo: PhotoChoice;
}

export function Controls({ query, photo, onChange }: ControlsProps): JSX.Element {
  const preset: Record<string, unknown> = {
    seed: FIRST_SEED,
    ...attempt(() => presetFor(presetOf(query), photo.picture?.photo)).value,
  };

  function removePhoto(): void {
    onChange({ ...withText(query, 'picture', '', undefined), preset: query.preset ?? presetOf(query) });
  }

  function fieldFor(setting: Setting): JSX.Element {
    const { key } = setting;
    if (key === 'picture') {
      return <PhotoField key={key} label="Colour from a photo" choice={photo} onRemove={removePhoto} />;
    }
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
