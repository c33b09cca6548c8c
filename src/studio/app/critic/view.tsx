import { useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { InkChoice } from '../../../critic/ink.js';
import { Command } from '../parts/command.js';
import { DropZone } from '../parts/drop-zone.js';
import { FileButton } from '../parts/file-button.js';
import { Notice } from '../parts/notice.js';
import { type Query, setQuery } from '../place.js';
import { useAction } from '../work.js';
import { type Entry, addFiles, clearEntries, useEntries } from './entries.js';
import { Explained } from './explanation.js';
import { reopen, reopenWithPhoto } from './reopen.js';
import { ScoreTable } from './table.js';

export function CriticView({ query }: { query: Query }): JSX.Element {
  const entries = useEntries();
  const [pickedId, setPicked] = useState<number>();
  const { act, error } = useAction();
  const ink: InkChoice = query.ink === 'light' || query.ink === 'dark' ? query.ink : 'auto';
  const picked = entries.find(({ id }) => id === pickedId) ?? entries.at(-1);
  const open = async ({ critique, file }: Entry): Promise<void> =>
    critique?.recipe && reopen(critique.recipe, file.name);

  function take(files: File[]): void {
    act(async () => {
      const added = await addFiles(files, ink);
      if (added.length === 1) await open(added[0]);
    });
  }

  function changeInk(to: InkChoice): void {
    setQuery({ ink: to });
    clearEntries();
    act(() =>
      addFiles(
        entries.map(({ file }) => file),
        to,
      ),
    );
  }

  const chooser = <FileButton label="Choose pictures" multiple onFiles={take} />;
  return (
    <DropZone onFiles={take}>
      {!picked ? (
        <section class="invitation">
          <h2>Drop pictures here</h2>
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
                onChange={(event) => changeInk(event.currentTarget.value as InkChoice)}
              >
                <option value="auto">Tell marks from ground</option>
                <option value="dark">Dark marks on light</option>
                <option value="light">Light marks on dark</option>
              </select>
              <button type="button" onClick={clearEntries}>
                Clear
              </button>
            </div>
            <Notice error={error} />
            <ScoreTable entries={entries} picked={picked} onPick={({ id }) => setPicked(id)} />
          </section>
          <section class="panel" aria-labelledby="subject">
            <div class="heading">
              <h2 id="subject">{picked.file.name}</h2>
              {picked.critique?.recipe && (
                <button type="button" class="primary" onClick={() => act(() => open(picked))}>
                  Open its recipe
                </button>
              )}
            </div>
            {picked.critique?.recipeWithoutPhoto !== undefined && (
              <div class="heading">
                <span class="quiet">It was made from a photo that it does not hold.</span>
                <FileButton
                  label="Open with its photo"
                  onFiles={([photo]) =>
                    act(() => reopenWithPhoto(picked.critique?.recipeWithoutPhoto, picked.file.name, photo))
                  }
                />
              </div>
            )}
            <Explained key={picked.id} entry={picked} />
            <Command
              words={['measure', picked.file.name, '--measures', 'all', ...(ink === 'auto' ? [] : ['--ink', ink])]}
            />
          </section>
        </>
      )}
    </DropZone>
  );
}
