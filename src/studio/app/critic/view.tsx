import { useEffect } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { InkChoice } from '../../../critic/ink.js';
import { identify, openOwn, openWithPhoto } from '../opening.js';
import { Command } from '../parts/command.js';
import { FileButton } from '../parts/file-button.js';
import { Notice } from '../parts/notice.js';
import { save } from '../parts/save.js';
import { type Query, setQuery } from '../place.js';
import { request } from '../server.js';
import { useAction } from '../work.js';
import { type Entry, clearEntries, entries, giveToCritic, measureEntries } from './entries.js';
import { Explained } from './explanation.js';
import { ScoreTable } from './table.js';

async function open({ file, path }: Entry, photo?: File): Promise<void> {
  const own = await identify(file);
  await (photo ? openWithPhoto(own, path, photo) : openOwn(own, path));
}

export function CriticView({ query }: { query: Query }): JSX.Element {
  const all = entries.value;
  const { act, error } = useAction();
  const ink: InkChoice = query.ink === 'light' || query.ink === 'dark' ? query.ink : 'auto';
  const picked = all.find(({ path }) => path === query.picked) ?? all.at(-1);
  const holds = picked?.critiques[ink]?.holds;
  const rows = all.flatMap(({ critiques }) => critiques[ink]?.row ?? []);

  useEffect(() => {
    const stop = new AbortController();
    void measureEntries(ink, stop.signal);
    return () => stop.abort();
  }, [ink, all.at(-1)?.file]);

  async function saveTable(): Promise<void> {
    save(await (await request('/pictures/table', rows)).blob(), 'scores.csv');
  }

  const chooser = <FileButton label="Choose pictures" multiple onFiles={(files) => act(() => giveToCritic(files))} />;
  return (
    <>
      {!picked ? (
        <section class="invitation">
          <h2>Drop pictures or folders here</h2>
          <p class="quiet">
            The critic measures each one, and shows what it saw. Drop one of Bowerbird's own exports by itself to reopen
            its recipe.
          </p>
          {chooser}
        </section>
      ) : (
        <>
          <section class="stage" aria-label="Scores">
            <div class="heading">
              {chooser}
              <select
                aria-label="Ink"
                value={ink}
                onChange={(event) => setQuery({ ...query, ink: event.currentTarget.value })}
              >
                <option value="auto">Tell marks from ground</option>
                <option value="dark">Dark marks on light</option>
                <option value="light">Light marks on dark</option>
              </select>
              <button type="button" disabled={rows.length < all.length} onClick={() => act(saveTable)}>
                Save CSV
              </button>
              <button type="button" onClick={() => act(clearEntries)}>
                Clear
              </button>
            </div>
            <Notice error={error} />
            <ScoreTable
              entries={all}
              ink={ink}
              picked={picked}
              onPick={({ path }) => setQuery({ ...query, picked: path })}
            />
          </section>
          <section class="panel" aria-labelledby="subject">
            <div class="heading">
              <h2 id="subject">{picked.path}</h2>
              {holds === 'recipe' && (
                <button type="button" class="primary" onClick={() => act(() => open(picked))}>
                  Open its recipe
                </button>
              )}
            </div>
            {holds === 'recipeWithoutPhoto' && (
              <div class="heading">
                <span class="quiet">It was made from a photo that it does not hold.</span>
                <FileButton label="Open with its photo" onFiles={([photo]) => act(() => open(picked, photo))} />
              </div>
            )}
            <Explained key={`${picked.order} ${ink}`} file={picked.file} critique={picked.critiques[ink]} ink={ink} />
            <Command
              words={[
                'measure',
                ...all.map(({ path }) => path),
                '--measures',
                'all',
                ...(ink === 'auto' ? [] : ['--ink', ink]),
                '--csv',
              ]}
            />
          </section>
        </>
      )}
    </>
  );
}
