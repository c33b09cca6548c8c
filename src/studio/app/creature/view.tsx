import type { JSX } from 'preact/jsx-runtime';
import type { NamedRecipe } from '../../protocol.js';
import { keep, kept } from '../browser-store.js';
import { Command } from '../parts/command.js';
import { Export } from '../parts/export.js';
import { Pending } from '../parts/notice.js';
import { type Query, linkTo } from '../place.js';
import { address, ask } from '../server.js';
import { useWork } from '../work.js';
import { Replay } from './replay.js';

const FIRST_EXAMPLE = 'wide';
/** A shipped champion is first seen well into its painting. */
const EXAMPLES_START = 0.7;

async function find({ opened, example, ...painting }: Query, examples: NamedRecipe[]): Promise<NamedRecipe> {
  if (painting.run) return ask(address('/api/painting', painting));
  if (opened) return kept(opened);
  const found = examples.find(({ name }) => name === (example ?? FIRST_EXAMPLE));
  if (!found) throw new Error(`There is no example "${example}".`);
  return found;
}

function Chosen({ query }: { query: Query }): JSX.Element {
  const work = useWork(async () => {
    const examples = await ask<NamedRecipe[]>('/api/examples');
    return { examples, creature: await find(query, examples) };
  }, []);
  if (!work.value) return <Pending work={work} doing="Finding the creature" />;

  const { examples, creature } = work.value;
  const { name, recipe } = creature;
  const isExample = examples.includes(creature);
  const words = ['render', ...creature.words];
  const heading = (
    <div class="heading">
      <select
        aria-label="Creature"
        value={isExample ? name : ''}
        onChange={(event) => location.assign(linkTo('creature', { example: event.currentTarget.value }))}
      >
        {!isExample && <option value="">{name}</option>}
        {examples.map((each) => (
          <option key={each.name}>{each.name}</option>
        ))}
      </select>
      <button
        type="button"
        onClick={() => void keep(creature).then((from) => location.assign(linkTo('runs', { from })))}
      >
        Evolve further
      </button>
      <Export source={{ recipe }} name={name} words={words} />
    </div>
  );
  const footing = <Command words={[...words, '-o', 'painting.png']} />;
  return <Replay recipe={recipe} from={isExample ? EXAMPLES_START : 0} heading={heading} footing={footing} />;
}

export function CreatureView({ query }: { query: Query }): JSX.Element {
  return <Chosen key={JSON.stringify(query)} query={query} />;
}
