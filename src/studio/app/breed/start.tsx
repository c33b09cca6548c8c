import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact/jsx-runtime';
import { type Artist, presetsOf } from '../../../breeding/children.js';
import type { FamilyListing, OwnFile } from '../../protocol.js';
import { identify } from '../opening.js';
import { FileButton } from '../parts/file-button.js';
import { Notice } from '../parts/notice.js';
import { Tiles } from '../parts/tiles.js';
import { linkTo } from '../place.js';
import { address, ask } from '../server.js';
import { useAction } from '../work.js';
import { startFamily } from './family.js';

const ARTISTS = [
  { artist: 'creature' as Artist, title: 'Creatures' },
  { artist: 'crabs' as Artist, title: 'Crabs' },
].map((each) => ({ ...each, pieces: presetsOf(each.artist) }));

export async function startFromFile({ recipe, recipeWithoutPhoto }: OwnFile, name: string): Promise<void> {
  if (recipe) return startFamily(recipe, name);
  throw new Error(
    recipeWithoutPhoto
      ? `${name} does not hold its photo. Drop it on the Critic, open it with that photo, and press Breed there.`
      : `${name} holds no recipe, so it cannot be bred; choose a picture that Bowerbird made.`,
  );
}

function FamilyLink({ name, broods, face, error }: FamilyListing): JSX.Element {
  return (
    <a href={linkTo('breed', { family: name })}>
      {face ? (
        <img alt="" loading="lazy" src={address('/api/family/member.png', { family: name, member: face })} />
      ) : (
        <span class="blank" />
      )}
      <b>{name}</b>
      <small>{error ? 'cannot be opened' : `${broods} ${broods === 1 ? 'brood' : 'broods'}`}</small>
    </a>
  );
}

/** The ways to start a family, and those that there are. */
export function Start(): JSX.Element {
  const families = useQuery({ queryKey: ['families'], queryFn: () => ask<FamilyListing[]>('/api/families') });
  const { act, busy, error } = useAction();
  return (
    <section class="starts" aria-label="Families">
      <div class="heading">
        <div>
          <h2>Breed by eye</h2>
          <p class="quiet">Pick those that you like from a brood of twelve, and get their children.</p>
        </div>
        <div class="actions">
          <FileButton
            label="Start from a picture"
            accept=".png,.jpg,.jpeg,.tif,.tiff,.svg,.html,.json"
            onFiles={([file]) => act(async () => startFromFile(await identify(file), file.name))}
          />
        </div>
      </div>
      <Notice error={error ?? families.error?.message} />
      {Boolean(families.data?.length) && (
        <>
          <h3>Your families</h3>
          <nav class="tiles" aria-label="Your families">
            {families.data!.map((family) => (
              <FamilyLink key={family.name} {...family} />
            ))}
          </nav>
        </>
      )}
      {ARTISTS.map(({ artist, title, pieces }) => [
        <div key={title} class="heading">
          <h3>{title}</h3>
          <button type="button" class="primary" disabled={busy} onClick={() => act(() => startFamily(artist, artist))}>
            A mixed brood of {title.toLowerCase()}
          </button>
        </div>,
        <Tiles
          key={artist}
          label={`Start from one of the ${title.toLowerCase()}`}
          names={pieces.map(({ name }) => name)}
          onPick={(name) => busy || act(() => startFamily(pieces.find((each) => each.name === name)!.recipe, name))}
        />,
      ])}
    </section>
  );
}
