import { PICTURE_BRUSHES } from '../../../creature/brushes/brushes.js';
import { presetsFor } from '../../../creature/presets.js';
import type { Setting } from '../../../settings/describe.js';

/** These cannot be typed. */
const FILES = ['picture', 'pictures', 'taste'];
const ONLY_WITH_PHOTO = ['hatching', 'photoColours'];

/** Those of a creature's settings, and of their choices, that a form can offer with a photo or without one. */
export function settingsFor(settings: Setting[], hasPhoto: boolean): Setting[] {
  function narrowed(setting: Setting): Setting {
    if (setting.key === 'preset') return { ...setting, choices: presetsFor(hasPhoto) };
    if (setting.key !== 'brush') return setting;
    return { ...setting, choices: setting.choices?.filter((name) => PICTURE_BRUSHES.includes(name) === hasPhoto) };
  }
  return settings
    .filter(({ key }) => !FILES.includes(key) && (hasPhoto || !ONLY_WITH_PHOTO.includes(key)))
    .map(narrowed);
}
