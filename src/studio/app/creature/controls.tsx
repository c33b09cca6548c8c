import type { JSX } from 'preact/jsx-runtime';
import { OBSTACLES } from '../../../creature/world/arena.js';
import { PALETTES } from '../../../drawing/palettes.js';
import type { Setting } from '../../../settings/describe.js';
import { settingsFor } from '../parts/picture-settings.js';
import { QueryField, type QueryProps } from '../parts/query-field.js';
import { StyleControls } from '../parts/style-controls.js';
import { type Piece, SETTINGS } from './piece.js';

const MAIN = ['seed', 'palette', 'photoColours', 'brush', 'seconds', 'aspect', 'coats'];
const HINTS: Record<string, string[]> = { palette: Object.keys(PALETTES), obstacles: Object.keys(OBSTACLES) };

/** A control for everything that `paint` can be told, but for its photo. */
export function Controls({ piece, ...props }: QueryProps & { piece?: Piece }): JSX.Element {
  const settings = settingsFor(SETTINGS, piece?.recipe.settings.picture !== undefined);
  const main = MAIN.flatMap((name) => settings.filter(({ key }) => key === name));
  const others = settings.filter(({ key }) => !MAIN.includes(key));
  const fieldFor = (setting: Setting): JSX.Element => (
    <QueryField
      {...props}
      key={setting.key}
      setting={setting}
      start={piece?.start[setting.key]}
      hints={HINTS[setting.key]}
    />
  );
  return (
    <>
      <StyleControls {...props} start={piece?.startStyle} />
      <details open>
        <summary>Painting</summary>
        <div class="fields">{main.map(fieldFor)}</div>
      </details>
      <details>
        <summary>Brush and arena</summary>
        <div class="fields">{others.map(fieldFor)}</div>
      </details>
    </>
  );
}
