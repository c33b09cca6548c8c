import { useMemo } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { PAINTING_PRESETS } from '../../../creature/presets.js';
import type { NamedRecipe } from '../../protocol.js';
import { keep, kept } from '../browser-store.js';
import { Command } from '../parts/command.js';
import { Export } from '../parts/export.js';
import { Pending } from '../parts/notice.js';
import { Thumbnails } from '../parts/thumbnails.js';
import { type Query, linkTo } from '../place.js';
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
const PRESET_PIECES = Object.keys(PAINTING_PRESETS).flatMap((preset) => attempt(() => pieceOf({ preset })).value ?? []);

/** The part of a query that says where a creature is to be found. A preset needs none. */
function sourceOf(query: Query): Query {
  const keys = ['example', 'opened', 'run', 'generation', 'cell'];
  return Object.fromEntries(Object.entries(query).filter(([key]) => keys.includes(key)));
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
  const linkFor = (key: string, each: string = ''): string => linkTo('creature', { [key]: each });
  const optionsFor = (key: string, all: { name: string }[]): JSX.Element[] =>
    all.map((each) => (
      <option key={each.name} value={linkFor(key, each.name)}>
        {each.name}
      </option>
    ));
  return (
    <select
      aria-label="Creature"
      value={isOwn ? '' : linkFor(query.example ? 'example' : 'preset', name)}
      onChange={(event) => location.assign(event.currentTarget.value)}
    >
      {isOwn && <option value="">{name}</option>}
      <optgroup label="Presets">{optionsFor('preset', PRESET_PIECES)}</optgroup>
      <optgroup label="Champions">{optionsFor('example', examples)}</optgroup>
    </select>
  );
}

async function evolveFurther({ name, recipe, words: [command, ...words] }: Piece): Promise<void> {
  const from = await keep({ name, recipe, words: command === 'render' ? words : [] } satisfies NamedRecipe);
  location.assign(linkTo('runs', { from }));
}

function Painter({ query, creature }: { query: Query; creature?: NamedRecipe }): JSX.Element {
  const { value: piece, error } = useLastValid(useMemo(() => attempt(() => pieceOf(query, creature)), [query]));
  const { change } = useUndo('creature', query);
  const simulated = useSimulation(piece, query.run || query.opened ? 0 : SHIPPED_START);
  const { seed } = query;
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
    <Replay
      piece={piece}
      error={error}
      simulated={simulated}
      onSeed={(picked) => change({ ...query, seed: picked })}
      heading={heading}
      footing={piece && <Command words={[...piece.words, '-o', 'painting.png']} />}
    >
      {!creature && (
        <Thumbnails
          label="Presets"
          pieces={PRESET_PIECES}
          side={240}
          isWaiting={piece && !simulated.value && !simulated.error}
          chosen={piece?.name}
          startWorker={startCreatureWorker}
          onPick={(preset) => change({ preset, ...(seed && { seed }) })}
        />
      )}
      <Controls query={query} piece={piece} onChange={change} />
    </Replay>
  );
}

function Found({ query }: { query: Query }): JSX.Element {
  const work = useWork(async () => ({ creature: await find(sourceOf(query)) }), []);
  return work.value ? <Painter query={query} {...work.value} /> : <Pending work={work} doing="Finding the creature" />;
}

export function CreatureView({ query }: { query: Query }): JSX.Element {
  return <Found key={JSON.stringify(sourceOf(query))} query={query} />;
}
