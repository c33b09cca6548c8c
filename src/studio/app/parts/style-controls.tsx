import type { JSX } from 'preact/jsx-runtime';
import { PALETTES } from '../../../drawing/palettes.js';
import { NO_GROUND, type Style, styleSettings } from '../../../media/style.js';
import { describeSettings } from '../../../settings/describe.js';
import { QueryField, type QueryProps, withText } from './query-field.js';

export const STYLE_SETTINGS = describeSettings(styleSettings);
const [MEDIUM, INKS, GROUND] = STYLE_SETTINGS;

/** Medium, inks and ground, for either artist. `start` is the style while the query has none. */
export function StyleControls({ start = {}, ...props }: QueryProps & { start?: Style }): JSX.Element {
  const { query, onChange } = props;
  const { medium: usual = 'flat', inks, ground } = start;
  return (
    <details open>
      <summary>Style</summary>
      <div class="choices media" role="group" aria-label="Medium">
        {MEDIUM.choices?.map((medium) => (
          <button
            key={medium}
            type="button"
            aria-pressed={medium === (query.medium ?? usual)}
            onClick={() => onChange(withText(query, 'medium', medium, usual))}
          >
            {medium}
          </button>
        ))}
      </div>
      <div class="fields">
        <QueryField {...props} setting={INKS} start={inks} hints={Object.keys(PALETTES)} placeholder="its own" />
        <QueryField {...props} setting={GROUND} start={ground} hints={[NO_GROUND]} placeholder="automatic" />
      </div>
    </details>
  );
}
