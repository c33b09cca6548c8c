import type { PaintingPresetName } from '../../creature/presets.js';
import corona from './corona.json' with { type: 'json' };
import enso from './enso.json' with { type: 'json' };
import gilt from './gilt.json' with { type: 'json' };
import peonies from './peonies.json' with { type: 'json' };
import cursive from './cursive.json' with { type: 'json' };
import portrait from './portrait.json' with { type: 'json' };
import regatta from './regatta.json' with { type: 'json' };
import ribbons from './ribbons.json' with { type: 'json' };
import thicket from './thicket.json' with { type: 'json' };

/** The champion of each preset, as its recipe. `npm run painters` evolves them again. */
export const PAINTERS: Record<PaintingPresetName, unknown> = {
  thicket,
  enso,
  cursive,
  peonies,
  regatta,
  corona,
  gilt,
  ribbons,
  portrait,
  scribble: portrait,
  watercolour: portrait,
};
