// The URL holds the family, the brood that is shown, the picks, and each setting of the next brood.
import { useQuery } from '@tanstack/preact-query';
import { useEffect } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { broodSettings } from '../../../breeding/brood.js';
import { traitsOf } from '../../../breeding/children.js';
import { describeSettings } from '../../../settings/describe.js';
import type { FamilyDetail } from '../../protocol.js';
import { useDropped } from '../drop-taker.js';
import { Field, checkFields } from '../parts/field.js';
import { Notice, Pending } from '../parts/notice.js';
import { type Query, linkTo, place, setQuery, without } from '../place.js';
import { address, ask } from '../server.js';
import { attempt, useAction } from '../work.js';
import { BroodGrid } from './brood.js';
import { type NamedFamily, listIn, toggled } from './family.js';
import { MemberCard } from './member.js';
import { Start, startFromFile } from './start.js';
import { TastePanel } from './taste.js';
import { FamilyTree } from './tree.js';

const POLLING_MS = { busy: 80, idle: 2000 };
const SCHEMAS = { creature: broodSettings('creature'), crabs: broodSettings('crabs') };
const FIELDS = describeSettings(SCHEMAS.creature).filter(({ key }) => key !== 'lock');

function Settings({ family, query }: { family: NamedFamily; query: Query }): JSX.Element {
  const locked = listIn(query.lock);
  return (
    <div class="fields">
      {FIELDS.map((setting) => (
        <Field
          key={setting.key}
          setting={setting}
          text={query[setting.key] ?? String(setting.fallback)}
          sliderEnd={setting.most}
          onChange={(text) => setQuery({ ...query, [setting.key]: text })}
        />
      ))}
      <div class="locks" role="group" aria-label="Lock">
        <span aria-hidden="true">Lock</span>
        <div class="choices">
          {traitsOf(family.artist).map((trait) => (
            <button
              key={trait}
              type="button"
              aria-pressed={locked.includes(trait)}
              onClick={() => setQuery({ ...query, lock: toggled(locked, trait) })}
            >
              {trait}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}

function Breeding({
  family,
  query,
  refresh,
}: {
  family: NamedFamily;
  query: Query;
  refresh: () => Promise<unknown>;
}): JSX.Element {
  const { broods, isBusy } = family;
  const number = broods[Number(query.brood) - 1] ? Number(query.brood) : broods.length;
  const { members, picks: parents, isByTaste } = broods[number - 1];
  const picks = listIn(query.picks);
  const featured = picks.at(-1) ?? parents.at(0);
  const { value: settings, error: invalid } = attempt(() => checkFields(SCHEMAS[family.artist], query));
  const { act, busy, error } = useAction();
  const post = (path: string, body: object = {}): Promise<unknown> =>
    ask(address(path, { family: family.name }), body).then(refresh);
  const finish = (): void => act(() => post('/api/family/paint'));

  async function breed(chosen: string[] | number): Promise<void> {
    await post('/api/family/breed', { ...settings, picks: chosen });
    if (place.value.query.family === family.name) setQuery(without(place.value.query, ['picks', 'brood']));
  }

  const isInterrupted = !broods.at(-1)!.isFinished && !isBusy;
  useEffect(() => void (isInterrupted && !family.error && finish()), [isInterrupted]);
  const cannotBreed = picks.length === 0 || !settings || busy;
  const screened = members.filter(({ isScreened }) => isScreened).length;

  return (
    <>
      <section class="stage" aria-label="The brood">
        <BroodGrid
          family={family}
          number={number}
          picks={picks}
          onToggle={(name) => setQuery({ ...query, picks: toggled(picks, name) })}
        />
        <div class="transport">
          <p role="status">
            <b>Brood {number}</b>
            <span class="quiet">
              {parents.length > 0 && `, from ${parents.join(', ')}${isByTaste ? ', which your taste picked' : ''}`}
              {screened > 0 && `; ${screened} screened`}
              {!broods[number - 1].isFinished && `; ${members.length} painted`}
            </span>
          </p>
          <div class="actions">
            <span class="quiet">{picks.length > 0 ? `Picked: ${picks.join(', ')}` : 'Pick those that you like'}</span>
            <button
              type="button"
              class="primary"
              aria-disabled={cannotBreed}
              onClick={() => cannotBreed || act(() => breed(picks))}
            >
              Breed
            </button>
          </div>
        </div>
      </section>
      <section class="panel" aria-label="The family">
        <div class="heading">
          <h2>{family.name}</h2>
          <div class="actions">
            <a class="button" href={linkTo('breed')}>
              All families
            </a>
          </div>
        </div>
        <Notice error={invalid ?? error ?? family.error} />
        {isInterrupted && (family.error ?? error) && (
          <button type="button" onClick={finish}>
            Try this brood again
          </button>
        )}
        <Settings family={family} query={query} />
        <TastePanel family={family} from={featured} settings={settings} onBreed={breed} />
        <div class="scroller">
          <FamilyTree
            family={family}
            shown={number}
            traced={featured}
            onShow={(brood) => setQuery({ ...query, brood: String(brood) })}
          />
        </div>
        {featured && <MemberCard family={family} name={featured} />}
      </section>
    </>
  );
}

function FamilyPage({ name, query }: { name: string; query: Query }): JSX.Element {
  const { data, error, refetch } = useQuery({
    queryKey: ['family', name],
    queryFn: () => ask<FamilyDetail>(address('/api/family', { family: name })),
    refetchInterval: ({ state }) => (state.data?.isBusy ? POLLING_MS.busy : POLLING_MS.idle),
    gcTime: 0,
  });
  if (data && !error) return <Breeding family={{ ...data, name }} query={query} refresh={refetch} />;
  if (!error) return <Pending work={{}} doing="Opening" />;
  return (
    <div class="pending lost">
      <Notice error={error.message} />
      <a class="button" href={linkTo('breed')}>
        All families
      </a>
    </div>
  );
}

export function BreedView({ query }: { query: Query }): JSX.Element {
  const { act, error } = useAction();
  useDropped((file, own) => own.recipe !== undefined && (act(() => startFromFile(own, file.name)), true));
  return (
    <>
      {query.family ? <FamilyPage key={query.family} name={query.family} query={query} /> : <Start />}
      {error && (
        <div class="toast">
          <Notice error={error} />
        </div>
      )}
    </>
  );
}
