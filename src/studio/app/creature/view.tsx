import { useMemo } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { NamedRecipe } from '../../protocol.js';
import { keep, kept } from '../browser-store.js';
import { Command } from '../parts/command.js';
import { DropZone } from '../parts/drop-zone.js';
import { Export } from '../parts/export.js';
import { Pending } from '../parts/notice.js';
import { PhotoField } from '../parts/photo-field.js';
import { type NamedPhoto, usePhoto } from '../parts/photo.js';
import { presetsFor } from '../parts/picture-settings.js';
import { Thumbnails } from '../parts/thumbnails.js';
import { type Query, linkTo, partOf } from '../place.js';
import { address, ask } from '../server.js';
import { useUndo } from '../undo.js';
import { attempt, useLastValid, useWork } from '../work.js';
import { Controls } from './controls.js';
import { type Piece, pieceOf } from './piece.js';
import { Replay } from './replay.js';
import { useSimulation } from './simulation.js';
import { startCreatureWorker } from './thread.js';

/** A shipped creature is first seen well into its painting. */
const SHIPPED_START = 0.75;
/** The keys of a query that say where a creature is to be found. A preset needs none. */
const SOURCE = ['example', 'opened', 'run', 'generation', 'cell'];
/** What stays when a first photo is opened, or the photo is removed. */
const LASTING = [...SOURCE, 'seed'];

function presetPieces(picture?: NamedPhoto): Piece[] {
  return presetsFor(picture !== undefined).flatMap(
    (preset) => attempt(() => pieceOf({ preset }, undefined, picture)).value ?? [],
  );
}

async function find({ opened, example, ...painting }: Query): Promise<NamedRecipe | undefined> {
  if (painting.run) return ask(address('/api/painting', painting));
  if (opened) return kept(opened);
  if (!example) return undefined;
  const found = (await ask<NamedRecipe[]>('/api/examples')).find(({ name }) => name === example);
  if (!found) throw new Error(`There is no example "${example}".`);
  return found;
}

/** Each choice's value is the link to it. */
function Chooser({ query, name }: { query: Query; name?: string }): JSX.Element {
  const { value: examples = [] } = useWork(() => ask<NamedRecipe[]>('/api/examples'), []);
  const isOwn = Boolean(query.run ?? query.opened);
  const linkFor = (key: string, each: string = ''): string =>
    linkTo('creature', { [key]: each, ...(key === 'preset' && partOf(query, ['picture'])) });
  const optionsFor = (key: string, names: string[]): JSX.Element[] =>
    names.map((each) => (
      <option key={each} value={linkFor(key, each)}>
        {each}
      </option>
    ));
  return (
    <select
      aria-label="Creature"
      value={isOwn ? '' : linkFor(query.example ? 'example' : 'preset', name)}
      onChange={(event) => location.assign(event.currentTarget.value)}
    >
      {isOwn && <option value="">{name}</option>}
      <optgroup label="Presets">{optionsFor('preset', presetsFor(Boolean(query.picture)))}</optgroup>
      <optgroup label="Champions">
        {optionsFor(
          'example',
          examples.map((each) => each.name),
        )}
      </optgroup>
    </select>
  );
}

async function evolveFurther({ name, recipe, words: [command, ...words] }: Piece): Promise<void> {
  const from = await keep({ name, recipe, words: command === 'render' ? words : [] } satisfies NamedRecipe);
  location.assign(linkTo('runs', { from }));
}

function Painter({ query, creature }: { query: Query; creature?: NamedRecipe }): JSX.Element {
  const { change } = useUndo('creature', query);
  const photo = usePhoto(query, LASTING, change);
  const { picture, isMissing } = photo;
  const { value: piece, error } = useLastValid<Piece>(
    useMemo(() => (isMissing ? {} : attempt(() => pieceOf(query, creature, picture))), [query, picture]),
  );
  const presets = useMemo(() => presetPieces(picture), [picture]);
  const simulated = useSimulation(piece, query.run || query.opened || query.picture ? 0 : SHIPPED_START);
  const heading = (
    <div class="heading">
      <Chooser query={query} name={piece?.name} />
      {piece && (
        <>
          <button type="button" onClick={() => void evolveFurther(piece)}>
            Evolve further
          </button>
          <Export source={{ recipe: piece.recipe }} name={`${piece.name} ${piece.recipe.pose}`} words={piece.words} />
        </>
      )}
    </div>
  );
  return (
    <DropZone onFiles={photo.open}>
      <Replay
        piece={piece}
        error={error ?? photo.error}
        simulated={simulated}
        onSeed={(picked) => change({ ...query, seed: picked })}
        heading={heading}
        footing={piece && <Command words={[...piece.words, '-o', 'painting.png']} />}
      >
        <div class="fields">
          <PhotoField label="Paint a photo" choice={photo} onRemove={() => change(partOf(query, LASTING))} />
        </div>
        {!creature && !isMissing && (
          <Thumbnails
            key={query.picture}
            label="Presets"
            pieces={presets}
            side={240}
            isWaiting={piece && !simulated.value && !simulated.error}
            chosen={piece?.name}
            startWorker={startCreatureWorker}
            onPick={(preset) => change({ preset, ...partOf(query, ['seed', 'picture']) })}
          />
        )}
        <Controls query={query} piece={piece} onChange={change} />
      </Replay>
    </DropZone>
  );
}

function Found({ query }: { query: Query }): JSX.Element {
  const work = useWork(async () => ({ creature: await find(partOf(query, SOURCE)) }), []);
  return work.value ? <Painter query={query} {...work.value} /> : <Pending work={work} doing="Finding the creature" />;
}

export function CreatureView({ query }: { query: Query }): JSX.Element {
  return <Found key={JSON.stringify(partOf(query, SOURCE))} query={query} />;
}
