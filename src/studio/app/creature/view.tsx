import { useQuery } from '@tanstack/preact-query';
import { useMemo } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { defaultPaintingPreset, presetsFor } from '../../../creature/presets.js';
import type { NamedRecipe } from '../../protocol.js';
import { keep, kept } from '../browser-store.js';
import { BreedButton } from '../parts/breed-button.js';
import { Command } from '../parts/command.js';
import { Export } from '../parts/export.js';
import { PhotoField } from '../parts/photo-field.js';
import { type NamedPhoto, useDroppedPhoto, usePhoto } from '../parts/photo.js';
import { Thumbnails } from '../parts/thumbnails.js';
import { Tiles } from '../parts/tiles.js';
import { UndoButtons } from '../parts/undo-buttons.js';
import { type Query, goTo, linkTo, partOf, without } from '../place.js';
import { address, ask, requests } from '../server.js';
import { useUndo } from '../undo.js';
import { attempt, useLastValid } from '../work.js';
import { Controls } from './controls.js';
import { type Piece, pieceOf } from './piece.js';
import { Replay } from './replay.js';
import { useSimulation } from './simulation.js';
import { startCreatureWorker } from './thread.js';

/** A shipped creature is first seen well into its painting. */
const SHIPPED_START = 0.75;
/** The keys of a query that say where a creature is to be found. A preset needs none. */
const SOURCE = ['example', 'opened', 'run', 'generation', 'cell'];
/** These have other choices with a photo than without one. All other settings stay when one comes or goes. */
const PER_KIND = ['preset', 'brush', 'photoColours', 'hatching'];

function portraitsOf(picture: NamedPhoto): Piece[] {
  return presetsFor(true).flatMap((preset) => attempt(() => pieceOf({ preset }, undefined, picture)).value ?? []);
}

const EXAMPLES = { queryKey: ['examples'], queryFn: () => ask<NamedRecipe[]>('/api/examples'), staleTime: Infinity };

/** The creature that a query names, or `null` if it paints with a preset's. */
async function find({ opened, example, ...painting }: Query): Promise<NamedRecipe | null> {
  if (painting.run) return ask(address('/api/painting', painting));
  if (opened) return kept(opened);
  if (!example) return null;
  const found = (await requests.fetchQuery(EXAMPLES)).find(({ name }) => name === example);
  if (!found) throw new Error(`There is no example "${example}".`);
  return found;
}

/** Each choice's value is the link to it. */
function Chooser({ query, name }: { query: Query; name?: string }): JSX.Element {
  const { data: examples = [] } = useQuery(EXAMPLES);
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
      value={
        isOwn
          ? ''
          : query.example
            ? linkFor('example', query.example)
            : linkFor('preset', query.preset ?? defaultPaintingPreset(Boolean(query.picture)))
      }
      onChange={(event) => location.assign(event.currentTarget.value)}
    >
      {isOwn && <option value="">{name ?? 'Choose a creature'}</option>}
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
  goTo('runs', { from });
}

export function CreatureView({ query }: { query: Query }): JSX.Element {
  const { change, ...undoing } = useUndo('creature', query);
  const photo = usePhoto(query, (picture) =>
    change({ ...(query.picture ? query : without(query, PER_KIND)), picture }),
  );
  useDroppedPhoto(photo);
  const { picture, isMissing } = photo;
  const source = partOf(query, SOURCE);
  // A run can be replaced or deleted, so its creature is not remembered.
  const found = useQuery({ queryKey: ['creature', source], queryFn: () => find(source), gcTime: 0 });
  const creature = found.data ?? undefined;
  const isWaiting = isMissing || !found.isSuccess;
  const made = useMemo(
    () => (isWaiting ? {} : attempt(() => pieceOf(query, creature, picture))),
    [query, creature, picture, isWaiting],
  );
  const { value: piece, error, fault } = useLastValid<Piece>(made, found.error?.message ?? photo.lost);
  const portraits = useMemo(() => (picture ? portraitsOf(picture) : []), [picture]);
  const tiles = {
    label: 'Presets',
    chosen: piece?.name,
    onPick: (preset: string) => change({ preset, ...partOf(query, ['seed', 'picture']) }),
  };
  const simulated = useSimulation(piece, query.run || query.opened || query.picture ? 0 : SHIPPED_START);
  const heading = (
    <div class="heading">
      <Chooser query={query} name={piece?.name} />
      {piece && (
        <>
          <button type="button" disabled={fault !== undefined} onClick={() => void evolveFurther(piece)}>
            Evolve further
          </button>
          <BreedButton recipe={piece.recipe} name={piece.name} fault={fault} />
          <Export
            source={{ recipe: piece.recipe }}
            name={`${piece.name} ${piece.recipe.pose}`}
            words={piece.words}
            files={piece.files}
            earlier={piece.earlier}
            fault={fault}
          />
        </>
      )}
    </div>
  );
  return (
    <Replay
      piece={piece}
      error={photo.error ?? error}
      simulated={simulated}
      onSeed={(picked) => change({ ...query, seed: picked })}
      heading={heading}
      footing={piece && !fault && <Command words={[...piece.words, '-o', 'painting.png']} files={piece.files} />}
    >
      <div class="heading">
        <UndoButtons {...undoing} />
        <PhotoField
          label="Paint a photo"
          choice={photo}
          onRemove={() => change(without(query, [...PER_KIND, 'picture']))}
        />
      </div>
      {Object.keys(source).length === 0 &&
        !isMissing &&
        (picture ? (
          <Thumbnails
            {...tiles}
            key={query.picture}
            pieces={portraits}
            side={240}
            isWaiting={piece && !simulated.value && !simulated.error}
            startWorker={startCreatureWorker}
          />
        ) : (
          <Tiles {...tiles} names={presetsFor(false)} />
        ))}
      <Controls query={query} piece={piece} onChange={change} />
    </Replay>
  );
}
