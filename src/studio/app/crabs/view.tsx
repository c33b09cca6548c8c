import { useMemo, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { recipeFor } from '../../../recipe/guidance.js';
import { kept } from '../browser-store.js';
import { marksKey } from '../marks-key.js';
import { Command } from '../parts/command.js';
import { DropZone } from '../parts/drop-zone.js';
import { Export } from '../parts/export.js';
import { Notice, Pending } from '../parts/notice.js';
import { type PhotoChoice, usePhoto } from '../parts/photo.js';
import { Picture, stageSide } from '../parts/picture.js';
import { ScoreList } from '../parts/scores.js';
import { SeedButtons, SeedGrid } from '../parts/seeds.js';
import { StyleControls } from '../parts/style-controls.js';
import { Thumbnails } from '../parts/thumbnails.js';
import { type Query, partOf } from '../place.js';
import { type Moment, usePlayback } from '../playback.js';
import { useUndo } from '../undo.js';
import { attempt, useLastValid, useWork } from '../work.js';
import { Controls } from './controls.js';
import { type OpenedRecipe, PRESET_NAMES, type Piece, pieceOf } from './piece.js';
import { startCrabWorker, useCrabThread } from './thread.js';

const TIDE_SECONDS = 8;
const FINISHED: Moment = { time: 1, isPlaying: false };
const SCORES = ['bfl', 'rrz', 'frd', 'dimension'];
const PRESET_PIECES = PRESET_NAMES.map((preset) => pieceOf({ preset }));

/** The query's piece. While its settings are not valid, it gives the reason and the last that was. */
function usePiece(query: Query, { picture, isMissing }: PhotoChoice): { value?: Piece; error?: string } {
  // Another browser has not kept the recipe, and guides afresh from the link's settings.
  const file = useWork(
    async () => ({
      key: query.opened,
      opened: query.opened ? await kept<OpenedRecipe>(query.opened).catch(() => undefined) : undefined,
    }),
    [query.opened],
  );
  const opened = query.opened ? file.value?.opened : undefined;
  const isWaiting = isMissing || Boolean(query.opened && file.value?.key !== query.opened);
  return useLastValid<Piece>(
    useMemo(
      () => (isWaiting ? {} : attempt(() => pieceOf(query, picture, opened))),
      [query, picture, opened, isWaiting],
    ),
  );
}

export function CrabsView({ query }: { query: Query }): JSX.Element {
  const { change, undo, redo } = useUndo('crabs', query);
  const photo = usePhoto(query, ['seed'], change);
  const { value: piece, error: fault } = usePiece(query, photo);
  const error = fault ?? photo.error;
  const recipe = piece?.recipe;
  const [showsSeeds, setShowsSeeds] = useState(false);
  const tide = usePlayback(1, 1 / TIDE_SECONDS, FINISHED);
  const [painter, critic] = [useCrabThread(), useCrabThread()];

  const key = useMemo(() => recipe && marksKey(recipe), [recipe]);
  const painted = useWork(
    () =>
      recipe &&
      painter.run(async (worker) => ({ recipe, key, ...(await worker.paint(recipe, stageSide(), tide.time)) }), key),
    [recipe, tide.time],
  );
  // Measuring waits for the picture, and so never slows it.
  const shownRecipe = painted.value?.recipe;
  const measured = useWork(
    () => shownRecipe && critic.run((worker) => worker.measure(shownRecipe, SCORES)),
    [painted.value?.key],
  );
  const words = piece?.words ?? ['crabs'];
  const reseed = (picked: string): void => change({ ...query, seed: picked });
  // These stay as they are while pictures and scores arrive.
  const controls = useMemo(
    () => (
      <>
        <StyleControls query={query} start={piece?.startStyle} onChange={change} />
        <Controls query={query} photo={photo} onChange={change} />
      </>
    ),
    [query, piece, photo.picture, photo.isReading],
  );

  return (
    <DropZone onFiles={photo.open}>
      <section class="stage" aria-label="The colony">
        <div class={showsSeeds ? 'wall seeds' : 'wall'} aria-busy={painted.busy && !tide.isPlaying}>
          {showsSeeds && recipe ? (
            <SeedGrid
              recipe={recipe}
              seed={recipe.settings.seed}
              reseed={(each) => ({ ...recipeFor({ ...recipe.settings, seed: each }, recipe), style: recipe.style })}
              startWorker={startCrabWorker}
              onPick={(picked) => (reseed(picked), setShowsSeeds(false))}
            />
          ) : painted.value ? (
            <Picture image={painted.value.image} label={`A colony of ${painted.value.count} pellets`} />
          ) : (
            !(error ?? painted.error) && <Pending work={{}} doing="The crabs are digging" />
          )}
          <Notice error={error ?? painted.error} />
        </div>
        <div class="transport">
          <button type="button" onClick={() => (setShowsSeeds(false), tide.isPlaying ? tide.seek(1) : tide.toggle())}>
            {tide.isPlaying ? 'Skip to the end' : 'Play the tide'}
          </button>
          <SeedButtons showsSeeds={showsSeeds} onShow={setShowsSeeds} onPick={reseed} />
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
          {recipe && <Export source={{ recipe }} name={`${piece.name} ${recipe.settings.seed}`} words={words} />}
        </div>
        <div class="scroller">
          <Thumbnails
            label="Presets"
            pieces={PRESET_PIECES}
            side={200}
            chosen={piece?.name}
            startWorker={startCrabWorker}
            onPick={(name) => change({ preset: name, ...partOf(query, ['seed', 'picture']) })}
          />
          {controls}
        </div>
        <Command words={[...words, '-o', 'crabs.png']} />
      </section>
    </DropZone>
  );
}
