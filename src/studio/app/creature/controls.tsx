import type { JSX } from 'preact/jsx-runtime';
import { OBSTACLES } from '../../../creature/world/arena.js';
import { PALETTES } from '../../../drawing/palettes.js';
import type { Setting } from '../../../settings/describe.js';
import { QueryField, type QueryProps } from '../parts/query-field.js';
import { StyleControls } from '../parts/style-controls.js';
import { type Piece, SETTINGS } from './piece.js';

const MAIN = ['seed', 'palette', 'brush', 'seconds', 'aspect', 'coats'];
const MAIN_SETTINGS = MAIN.flatMap((name) => SETTINGS.filter(({ key }) => key === name));
const OTHER_SETTINGS = SETTINGS.filter(({ key }) => !MAIN.includes(key));
const HINTS: Record<string, string[]> = { palette: Object.keys(PALETTES), obstacles: Object.keys(OBSTACLES) };

/** A control for everything that `paint` can be told. */
export function Controls({ piece, ...props }: QueryProps & { piece?: Piece }): JSX.Element {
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
        <div class="fields">{MAIN_SETTINGS.map(fieldFor)}</div>
      </details>
      <details>
        <summary>Brush and arena</summary>
        <div class="fields">{OTHER_SETTINGS.map(fieldFor)}</div>
      </details>
    </>
  );
}
