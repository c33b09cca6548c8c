import { useMemo, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { recipeFor } from '../../../recipe/guidance.js';
import { useKept } from '../browser-store.js';
import { marksKey } from '../marks-key.js';
import { BreedButton } from '../parts/breed-button.js';
import { Command } from '../parts/command.js';
import { Export } from '../parts/export.js';
import { Notice, Pending } from '../parts/notice.js';
import { type PhotoChoice, useDroppedPhoto, usePhoto } from '../parts/photo.js';
import { Picture, stageSide } from '../parts/picture.js';
import { ScoreList } from '../parts/scores.js';
import { SeedButtons, SeedGrid } from '../parts/seeds.js';
import { StyleControls } from '../parts/style-controls.js';
import { Tiles } from '../parts/tiles.js';
import { UndoButtons } from '../parts/undo-buttons.js';
import { type Query, partOf, without } from '../place.js';
import { type Moment, usePlayback } from '../playback.js';
import { useUndo } from '../undo.js';
import { type Shown, attempt, useLastValid, useWork } from '../work.js';
import { Controls } from './controls.js';
import { type OpenedRecipe, PRESET_NAMES, type Piece, pieceOf, presetOf } from './piece.js';
import { startCrabWorker, useCrabThread } from './thread.js';

const TIDE_SECONDS = 8;
const FINISHED: Moment = { time: 1, isPlaying: false };

/** The query's piece. While its settings are not valid, it gives the reason and the last that was. */
function usePiece(query: Query, { picture, isMissing, lost }: PhotoChoice): Shown<Piece> {
  // Another browser has not kept the recipe, and digs afresh from the link's settings.
  const { value: opened, isLoading } = useKept<OpenedRecipe>(query.opened);
  const isWaiting = isMissing || isLoading;
  const made = useMemo(
    () => (isWaiting ? {} : attempt(() => pieceOf(query, picture, opened))),
    [query, picture, opened, isWaiting],
  );
  return useLastValid<Piece>(made, lost);
}

/** A colony that has been set up keeps its preset and settings. An untouched one takes the preset for photos. */
function withPhoto(query: Query, picture: string): Query {
  const isSetUp = Object.keys(without(query, ['seed'])).length > 0;
  return { ...query, ...(isSetUp && { preset: presetOf(query) }), picture };
}

export function CrabsView({ query }: { query: Query }): JSX.Element {
  const { change, ...undoing } = useUndo('crabs', query);
  const photo = usePhoto(query, (picture) => change(withPhoto(query, picture)));
  useDroppedPhoto(photo);
  const { value: piece, error: invalid, fault } = usePiece(query, photo);
  const error = photo.error ?? invalid;
  const recipe = piece?.recipe;
  const [showsSeeds, setShowsSeeds] = useState(false);
  const tide = usePlayback(1, 1 / TIDE_SECONDS, FINISHED);
  const painter = useCrabThread();

  const key = useMemo(() => recipe && marksKey(recipe), [recipe]);
  // The picture and its scores come together, so they are always of one colony.
  const painted = useWork(
    () =>
      recipe &&
      painter.run(async (worker) => {
        const [made, scores] = await Promise.all([
          worker.paint(recipe, stageSide(), tide.time),
          worker.measure(recipe),
        ]);
        return { key, ...made, scores };
      }, key),
    [recipe, tide.time],
  );
  const shown = recipe && painted.value;
  const isBehind = shown?.key !== key;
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
    [query, piece, photo.picture, photo.isReading, photo.isMissing],
  );

  return (
    <>
      <section class="stage" aria-label="The colony">
        <div class={showsSeeds ? 'wall seeds' : 'wall'} aria-busy={painted.busy && (isBehind || !tide.isPlaying)}>
          {showsSeeds && recipe ? (
            <SeedGrid
              recipe={recipe}
              seed={recipe.settings.seed}
              reseed={(each) => ({ ...recipeFor({ ...recipe.settings, seed: each }, recipe), style: recipe.style })}
              startWorker={startCrabWorker}
              onPick={(picked) => (reseed(picked), setShowsSeeds(false))}
            />
          ) : shown ? (
            <Picture image={shown.image} label={`A colony of ${shown.count} pellets`} />
          ) : (
            !(error ?? painted.error) && <Pending work={{}} doing="The crabs are digging" />
          )}
          <Notice error={error ?? painted.error} />
        </div>
        <div class="transport">
          <button
            type="button"
            disabled={isBehind && !tide.isPlaying}
            onClick={() => (setShowsSeeds(false), tide.isPlaying ? tide.seek(1) : tide.toggle())}
          >
            {tide.isPlaying ? 'Skip to the end' : 'Play the tide'}
          </button>
          <SeedButtons showsSeeds={showsSeeds} onShow={setShowsSeeds} onPick={reseed} />
          <ScoreList scores={shown?.scores} isBehind={isBehind || fault !== undefined} />
        </div>
      </section>
      <section class="panel" aria-label="Settings">
        <div class="heading">
          <UndoButtons {...undoing} />
          {recipe && <BreedButton recipe={recipe} name={piece.name} fault={fault} />}
          {recipe && (
            <Export
              source={{ recipe }}
              name={`${piece.name} ${recipe.settings.seed}`}
              words={words}
              files={piece.files}
              earlier={piece.earlier}
              fault={fault}
            />
          )}
        </div>
        <div class="scroller">
          <Tiles
            label="Presets"
            names={PRESET_NAMES}
            chosen={piece?.name}
            onPick={(name) => change({ preset: name, ...partOf(query, ['seed', 'picture']) })}
          />
          {controls}
        </div>
        {!fault && <Command words={[...words, '-o', 'crabs.png']} files={piece?.files} />}
      </section>
    </>
  );
}
