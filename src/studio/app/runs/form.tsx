import { useMemo, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { OBSTACLES } from '../../../creature/world/arena.js';
import { BODIES } from '../../../creature/body/bodies.js';
import { paintingPresetSetting } from '../../../creature/presets.js';
import type { Genome } from '../../../creature/body/genome.js';
import { GOAL_FORMS, goalSchema } from '../../../critic/goal.js';
import { MEASURE_OF_SCORE } from '../../../critic/measures.js';
import { PALETTES } from '../../../drawing/palettes.js';
import { USUAL_DESCRIPTORS } from '../../../evolution/descriptors.js';
import { evolutionSettings, settleRun, unusualSettings } from '../../../evolution/settings.js';
import { briefly } from '../../../evolution/wording.js';
import { type Setting, describeSettings } from '../../../settings/describe.js';
import { drawSeed, group } from '../../../settings/fields.js';
import type { NamedRecipe } from '../../protocol.js';
import { kept } from '../browser-store.js';
import { Command, flagsFor, pathOf } from '../parts/command.js';
import { Field, checkFields, fieldLayer } from '../parts/field.js';
import { Notice } from '../parts/notice.js';
import { settingsFor } from '../parts/picture-settings.js';
import { placeholderFor, textOf } from '../parts/setting-text.js';
import { type Query, linkTo, setQuery } from '../place.js';
import { ask } from '../server.js';
import { attempt, useAction, useWork } from '../work.js';

/** The studio runs no code of the user's, so an objective is a score. */
const scoreOnly = group({ objective: goalSchema.default('fitness').describe(GOAL_FORMS) });
const schema = group({ ...paintingPresetSetting.shape, ...evolutionSettings.shape, ...scoreOnly.shape });
const NAME: Setting = {
  key: 'name',
  kind: 'text',
  description: "its folder's name; by default, the vision and the seed",
};
const SETTINGS = [NAME, ...describeSettings(schema)].filter(({ key }) => key !== 'from');
const HINTS: Record<string, string[]> = {
  objective: Object.keys(MEASURE_OF_SCORE),
  body: Object.keys(BODIES),
  palette: Object.keys(PALETTES),
  inks: Object.keys(PALETTES),
  obstacles: Object.keys(OBSTACLES),
  descriptors: [USUAL_DESCRIPTORS, 'coverage,symmetry', 'coverage,colourfulness'],
};

/** Each section runs from this setting to the next section's, so every setting that can be typed has a field. */
const SECTIONS = { Painter: 'name', Arena: 'canvas', Search: 'objective', Styles: 'novelty' };
const STARTS = Object.values(SECTIONS).map((first) => SETTINGS.findIndex(({ key }) => key === first));

const SUGGESTIONS: Record<string, Query> = {
  'The paper, in under an hour': {},
  'A first painting, in a minute or two': { audition: '30', generations: '35' },
  'A painter in brush and ink, from a preset': { preset: 'cursive' },
  'A wall of colour, in a few minutes': {
    body: 'tripod',
    palette: 'blossom',
    tickRate: '5',
    seconds: '120',
    search: 'archive',
    generations: '60',
  },
};

/** What the form was given by other views: a champion to start from, and a body from the editor. */
function useHandoff({ from, bodyFile }: Query): {
  champion?: NamedRecipe;
  body?: { name: string; value: Genome };
  error?: string;
} {
  const { value, error } = useWork(
    async () => ({
      champion: from ? await kept<NamedRecipe>(from) : undefined,
      body: bodyFile ? await kept<{ name: string; value: Genome }>(bodyFile) : undefined,
    }),
    [from, bodyFile],
  );
  return { ...value, error };
}

export function RunForm({ texts: typed }: { texts: Query }): JSX.Element {
  const [seed] = useState(() => String(drawSeed()));
  const { act, busy, error } = useAction();
  const { champion, body, error: missing } = useHandoff(typed);
  const hasPhoto = champion?.recipe.settings.picture !== undefined;
  const handed = { values: { from: champion?.recipe, body: body?.value } };
  const start: Record<string, unknown> = useMemo(
    () =>
      attempt(() => unusualSettings(settleRun([handed, fieldLayer(schema, { preset: typed.preset, seed })]))).value ??
      {},
    [champion, body, typed.preset],
  );
  const startText = ({ key, fallback }: Setting): string =>
    key === 'body' ? (body?.name ?? briefly(start.body ?? fallback)) : textOf(start[key] ?? fallback);
  const given = SETTINGS.filter(
    (setting) => setting !== NAME && typed[setting.key] && typed[setting.key] !== startText(setting),
  );
  const texts: Query = { seed, ...Object.fromEntries(given.map(({ key }) => [key, typed[key]])) };
  const checked = attempt(() => {
    checkFields(scoreOnly, texts);
    return settleRun([handed, fieldLayer(schema, texts)]);
  });
  const files = {
    ...(champion && { from: pathOf(champion) }),
    ...(body && { body: body.name }),
  };

  async function begin(): Promise<void> {
    const { id } = await ask<{ id: string }>('/api/runs', { name: typed.name || undefined, settings: checked.value });
    location.assign(linkTo('runs', { run: id }));
  }

  return (
    <section class="sheet" aria-labelledby="new-run">
      <form onSubmit={(event) => (event.preventDefault(), act(begin))}>
        <h2 id="new-run">{champion ? `Evolve further from ${champion.name}` : 'Evolve creatures that paint'}</h2>
        <div class="choices" role="group" aria-label="Suggestions">
          {Object.entries(SUGGESTIONS).map(([title, query]) => (
            <button
              key={title}
              type="button"
              aria-pressed={JSON.stringify(query) === JSON.stringify(typed)}
              onClick={() => setQuery(query)}
            >
              {title}
            </button>
          ))}
        </div>
        {Object.keys(SECTIONS).map((title, i) => (
          <details key={title} open>
            <summary>{title}</summary>
            <div class="fields explained">
              {settingsFor(SETTINGS.slice(STARTS[i], STARTS[i + 1]), hasPhoto).map((setting) => (
                <Field
                  key={setting.key}
                  setting={setting}
                  placeholder={setting.key === 'preset' ? 'none' : placeholderFor(start[setting.key])}
                  hints={HINTS[setting.key]}
                  text={setting === NAME ? (typed.name ?? '') : (texts[setting.key] ?? startText(setting))}
                  onChange={(text) => setQuery({ ...typed, [setting.key]: text })}
                />
              ))}
            </div>
          </details>
        ))}
        <div class="launch">
          <Notice error={missing ?? checked.error ?? error} />
          <Command words={['evolve', ...flagsFor({ ...files, ...texts })]} />
          <button class="primary" disabled={busy || !checked.value || missing !== undefined}>
            Start
          </button>
        </div>
      </form>
    </section>
  );
}
