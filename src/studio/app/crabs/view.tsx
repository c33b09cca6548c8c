import { range } from 'd3-array';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { CrabSettings } from '../../../crabs/settings.js';
import { crabRecipe } from '../../../recipe/recipe.js';
import { LARGEST_SEED, drawSeed } from '../../../settings/fields.js';
import { kept } from '../keepsakes.js';
import { Command } from '../parts/command.js';
import { Export } from '../parts/export.js';
import { Notice, Pending } from '../parts/notice.js';
import { Picture } from '../parts/picture.js';
import { ScoreList } from '../parts/scores.js';
import type { Query } from '../place.js';
import { usePlayback } from '../playback.js';
import { attempt, useWork } from '../work.js';
import { Controls } from './controls.js';
import { type NamedPhoto, PRESET_NAMES, presetOf, settingsOf, wordsOf } from './piece.js';
import { useCrabThread } from './thread.js';
import { Thumbnails } from './thumbnails.js';
import { useUndo } from './undo.js';

const TIDE_SECONDS = 8;
const SEEDS_SHOWN = 12;
const SCORES = ['bfl', 'rrz', 'frd', 'dimension'];
const PRESET_PIECES = PRESET_NAMES.map((preset) => ({ name: preset, settings: settingsOf({ preset }) }));

function SeedGrid({ settings, onPick }: { settings: CrabSettings; onPick: (seed: string) => void }): JSX.Element {
  const first = Math.min(settings.seed, LARGEST_SEED + 1 - SEEDS_SHOWN);
  const pieces = useMemo(
    () => range(first, first + SEEDS_SHOWN).map((seed) => ({ name: String(seed), settings: { ...settings, seed } })),
    [settings],
  );
  return <Thumbnails label="Seeds" pieces={pieces} side={400} chosen={String(settings.seed)} onPick={onPick} />;
}

/** The query's settings. While they are not valid, it gives the reason and the last that were. */
function usePiece(query: Query): { settings?: CrabSettings; picture?: NamedPhoto; error?: string } {
  const photo = useWork(async () => (query.picture ? kept<NamedPhoto>(query.picture) : undefined), [query.picture]);
  const picture = query.picture ? photo.value : undefined;
  const valid = useRef<CrabSettings>(undefined);
  const { value, error } = useMemo<{ value?: CrabSettings; error?: string }>(
    () => (query.picture && !picture ? { error: photo.error } : attempt(() => settingsOf(query, picture?.photo))),
    [query, picture, photo.error],
  );
  valid.current = value ?? valid.current;
  return { settings: valid.current, picture, error };
}

export function CrabsView({ query }: { query: Query }): JSX.Element {
  const { settings, picture, error } = usePiece(query);
  const { change, undo, redo } = useUndo(query);
  const [showsSeeds, setShowsSeeds] = useState(false);
  const tide = usePlayback(1, 1 / TIDE_SECONDS, { time: 1, isPlaying: false });
  const [painter, critic] = [useCrabThread(), useCrabThread()];

  const side = Math.round(Math.min(2048, Math.max(innerHeight, 0.7 * innerWidth) * devicePixelRatio));
  const painted = useWork(
    () => settings && painter.run(async (worker) => ({ settings, ...(await worker.paint(settings, side, tide.time)) })),
    [settings, tide.time],
  );
  // Measuring waits for the picture, and so never slows it.
  const shownSettings = painted.value?.settings;
  const measured = useWork(
    () => shownSettings && critic.run((worker) => worker.measure(shownSettings, SCORES)),
    [shownSettings],
  );
  const preset = attempt(() => presetOf(query)).value;
  const words = preset ? wordsOf(query, picture) : ['crabs'];
  const { seed, picture: photoKey } = query;
  // These stay as they are while pictures and scores arrive.
  const recipe = useMemo(() => settings && crabRecipe(settings), [settings]);
  const controls = useMemo(
    () => <Controls query={query} settings={settings} picture={picture} onChange={change} />,
    [query, settings, picture],
  );

  return (
    <>
      <section class="stage" aria-label="The colony">
        <div class={showsSeeds ? 'wall seeds' : 'wall'} aria-busy={painted.busy && !tide.isPlaying}>
          {showsSeeds && settings ? (
            <SeedGrid settings={settings} onPick={(seed) => (change({ ...query, seed }), setShowsSeeds(false))} />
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
