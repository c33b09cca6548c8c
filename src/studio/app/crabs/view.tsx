import { range } from 'd3-array';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { recipeFor } from '../../../recipe/guidance.js';
import type { CrabRecipe } from '../../../recipe/recipe.js';
import { LARGEST_SEED, drawSeed } from '../../../settings/fields.js';
import { kept } from '../browser-store.js';
import { Command } from '../parts/command.js';
import { Export } from '../parts/export.js';
import { Notice, Pending } from '../parts/notice.js';
import { Picture } from '../parts/picture.js';
import { ScoreList } from '../parts/scores.js';
import type { Query } from '../place.js';
import { usePlayback } from '../playback.js';
import { attempt, useWork } from '../work.js';
import { Controls } from './controls.js';
import { type NamedPhoto, type OpenedRecipe, PRESET_NAMES, presetOf, settingsOf, wordsOf } from './piece.js';
import { useCrabThread } from './thread.js';
import { Thumbnails } from './thumbnails.js';
import { useUndo } from './undo.js';

const TIDE_SECONDS = 8;
const SEEDS_SHOWN = 12;
const SCORES = ['bfl', 'rrz', 'frd', 'dimension'];
const PRESET_PIECES = PRESET_NAMES.map((preset) => ({ name: preset, recipe: recipeFor(settingsOf({ preset })) }));

function SeedGrid({ recipe, onPick }: { recipe: CrabRecipe; onPick: (seed: string) => void }): JSX.Element {
  const { settings } = recipe;
  const first = Math.min(settings.seed, LARGEST_SEED + 1 - SEEDS_SHOWN);
  const pieces = useMemo(
    () =>
      range(first, first + SEEDS_SHOWN).map((seed) => ({
        name: String(seed),
        recipe: recipeFor({ ...settings, seed }, recipe),
      })),
    [recipe],
  );
  return <Thumbnails label="Seeds" pieces={pieces} side={400} chosen={String(settings.seed)} onPick={onPick} />;
}

/** The query's recipe. While its settings are not valid, it gives the reason and the last that was. */
function usePiece(query: Query): { recipe?: CrabRecipe; picture?: NamedPhoto; opened?: OpenedRecipe; error?: string } {
  const photo = useWork(async () => (query.picture ? kept<NamedPhoto>(query.picture) : undefined), [query.picture]);
  const picture = query.picture ? photo.value : undefined;
  // Another browser has not kept the recipe, and guides afresh from the link's settings.
  const file = useWork(
    async () => ({
      key: query.opened,
      opened: query.opened ? await kept<OpenedRecipe>(query.opened).catch(() => undefined) : undefined,
    }),
    [query.opened],
  );
  const opened = query.opened ? file.value?.opened : undefined;
  const isWaiting = Boolean((query.picture && !picture) || (query.opened && file.value?.key !== query.opened));
  const valid = useRef<CrabRecipe>(undefined);
  const { value, error } = useMemo<{ value?: CrabRecipe; error?: string }>(
    () =>
      isWaiting ? { error: photo.error } : attempt(() => recipeFor(settingsOf(query, picture?.photo), opened?.recipe)),
    [query, picture, opened, isWaiting, photo.error],
  );
  valid.current = value ?? valid.current;
  return { recipe: valid.current, picture, opened, error };
}

export function CrabsView({ query }: { query: Query }): JSX.Element {
  const { recipe, picture, opened, error } = usePiece(query);
  const settings = recipe?.settings;
  const { change, undo, redo } = useUndo(query);
  const [showsSeeds, setShowsSeeds] = useState(false);
  const tide = usePlayback(1, 1 / TIDE_SECONDS, { time: 1, isPlaying: false });
  const [painter, critic] = [useCrabThread(), useCrabThread()];

  const side = Math.round(Math.min(2048, Math.max(innerHeight, 0.7 * innerWidth) * devicePixelRatio));
  const painted = useWork(
    () => recipe && painter.run(async (worker) => ({ recipe, ...(await worker.paint(recipe, side, tide.time)) })),
    [recipe, tide.time],
  );
  // Measuring waits for the picture, and so never slows it.
  const shownRecipe = painted.value?.recipe;
  const measured = useWork(
    () => shownRecipe && critic.run((worker) => worker.measure(shownRecipe, SCORES)),
    [shownRecipe],
  );
  const preset = attempt(() => presetOf(query)).value;
  const words =
    opened && opened.recipe === recipe ? ['render', ...opened.words] : preset ? wordsOf(query, picture) : ['crabs'];
  const { seed, picture: photoKey } = query;
  // These stay as they are while pictures and scores arrive.
  const controls = useMemo(
    () => <Controls query={query} settings={settings} picture={picture} onChange={change} />,
    [query, settings, picture],
  );

  return (
    <>
      <section class="stage" aria-label="The colony">
        <div class={showsSeeds ? 'wall seeds' : 'wall'} aria-busy={painted.busy && !tide.isPlaying}>
          {showsSeeds && recipe ? (
            <SeedGrid recipe={recipe} onPick={(seed) => (change({ ...query, seed }), setShowsSeeds(false))} />
          ) : painted.value ? (
            <Picture image={painted.value.image} label={`A colony of ${painted.value.pellets} pellets`} />
          ) : (
            !(error ?? painted.error) && <Pending work={{}} doing="The crabs are digging" />
          )}
          <Notice error={error ?? painted.error} />
        </div>
        <div class="transport">
          <button type="button" onClick={() => (setShowsSeeds(false), tide.isPlaying ? tide.seek(1) : tide.toggle())}>
            {tide.isPlaying ? 'Skip to the end' : 'Play the tide'}
          </button>
          <button type="button" aria-pressed={showsSeeds} onClick={() => setShowsSeeds(!showsSeeds)}>
            Seeds
          </button>
          <button type="button" onClick={() => change({ ...query, seed: String(drawSeed()) })}>
            Shuffle
          </button>
          <ScoreList names={SCORES} scores={measured.value} />
        </div>
      </section>
      <section class="panel" aria-label="Settings">
        <div class="heading">
          <button type="button" disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button type="button" disabled={!redo} onClick={redo}>
            Redo
          </button>
          {recipe && <Export source={{ recipe }} name={`${preset} ${recipe.settings.seed}`} words={words} />}
        </div>
        <div class="scroller">
          <Thumbnails
            label="Presets"
            pieces={PRESET_PIECES}
            side={200}
            chosen={preset}
            onPick={(name) => change({ preset: name, ...(seed && { seed }), ...(picture && { picture: photoKey }) })}
          />
          {controls}
        </div>
        <Command words={[...words, '-o', 'crabs.png']} />
      </section>
    </>
  );
}
