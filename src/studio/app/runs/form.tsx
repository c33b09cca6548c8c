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
import { type Setting, describeSettings } from '../../../settings/describe.js';
import { drawSeed, group } from '../../../settings/fields.js';
import type { NamedRecipe } from '../../protocol.js';
import { useKept } from '../browser-store.js';
import { Command, creatureFile, flagsFor } from '../parts/command.js';
import { Field, checkFields, fieldLayer } from '../parts/field.js';
import { Notice } from '../parts/notice.js';
import { settingsFor } from '../parts/picture-settings.js';
import { placeholderFor, textOf } from '../parts/setting-text.js';
import { type Query, goTo, partOf, setQuery, without } from '../place.js';
import { ask } from '../server.js';
import { attempt, useAction } from '../work.js';
import { bodyName } from './wording.js';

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

const SUGGESTED = [...new Set(Object.values(SUGGESTIONS).flatMap(Object.keys))];

/** A body from the editor. One that is no file has a built-in body's name. */
export interface HandedBody {
  name: string;
  value: Genome;
  isFile: boolean;
}

export function RunForm({ texts: typed }: { texts: Query }): JSX.Element {
  const [seed] = useState(() => String(drawSeed()));
  const { act, busy, error } = useAction();
  // Other views hand over a champion to start from, and a body.
  const handoffs = [useKept<NamedRecipe>(typed.from), useKept<HandedBody>(typed.bodyFile)] as const;
  const [{ value: champion }, { value: body }] = handoffs;
  const missing = handoffs.find((each) => each.error)?.error;
  const isReady = handoffs.every((each) => !each.error && !each.isLoading);
  const hasPhoto = champion?.recipe.settings.picture !== undefined;
  const handed = { values: { from: champion?.recipe, body: body?.value } };
  const start: Record<string, unknown> = useMemo(
    () =>
      attempt(() => unusualSettings(settleRun([handed, fieldLayer(schema, { preset: typed.preset, seed })]))).value ??
      {},
    [champion, body, typed.preset],
  );
  const startText = ({ key, fallback }: Setting): string =>
    key === 'body' ? (body?.name ?? bodyName(start.body ?? fallback)) : textOf(start[key] ?? fallback);
  const given = SETTINGS.filter(
    (setting) => setting !== NAME && typed[setting.key] && typed[setting.key] !== startText(setting),
  );
  const texts: Query = { seed, ...Object.fromEntries(given.map(({ key }) => [key, typed[key]])) };
  const checked = attempt(() => {
    checkFields(scoreOnly, texts);
    return settleRun([handed, fieldLayer(schema, texts)]);
  });
  const from = champion && creatureFile(champion);
  const paths = { ...(from && { from: from.path }), ...(body && { body: body.name }) };
  const files = [
    ...(from?.files ?? []),
    ...(body?.isFile && !texts.body ? [{ name: body.name, content: body.value }] : []),
  ];
  // A suggestion changes only the settings that suggestions are about, and never a creature that was handed over.
  const steered = SUGGESTED.filter((key) => key !== 'body' || !(typed.from ?? typed.bodyFile));
  const suggest = (query: Query): Query => ({ ...without(typed, steered), ...partOf(query, steered) });

  async function begin(): Promise<void> {
    const { id } = await ask<{ id: string }>('/api/runs', { name: typed.name || undefined, settings: checked.value });
    setQuery({ ...typed, seed: texts.seed });
    goTo('runs', { run: id });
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
              aria-pressed={steered.every((key) => query[key] === typed[key])}
              onClick={() => setQuery(suggest(query))}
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
          <Command words={['evolve', ...flagsFor({ ...paths, ...texts })]} files={files} />
          <button class="primary" disabled={busy || !checked.value || !isReady}>
            Start
          </button>
        </div>
      </form>
    </section>
  );
}
