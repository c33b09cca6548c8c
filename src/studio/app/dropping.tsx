// Files that are dropped anywhere on the studio.
import { fromEvent } from 'file-selector';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { isTakenByView } from './drop-taker.js';
import { Notice } from './parts/notice.js';
import { useAction } from './work.js';

/** One of Bowerbird's files opens, unless the view takes it. All others go to the critic. */
async function receive(event: DragEvent): Promise<void> {
  const files = (await fromEvent(event)) as File[];
  const [{ identify, openOwn }, { giveToCritic, pathOf }] = await Promise.all([
    import('./opening.js'),
    import('./critic/entries.js'),
  ]);
  const [file] = files;
  if (files.length === 1 && pathOf(file) === file.name) {
    const own = await identify(file);
    if (isTakenByView(file, own)) return;
    if (own.recipe ?? own.body) return openOwn(own, file.name);
  }
  await giveToCritic(files);
}

export function DropZone({ view, children }: { view?: string; children: ComponentChildren }): JSX.Element {
  const [isOver, setOver] = useState(false);
  const { act, error } = useAction();
  function onDrop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(false);
    // The files can be read only while the event lasts.
    const received = receive(event);
    act(() => received);
  }
  function onDragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  }
  return (
    <>
      <main
        class={`${view ?? ''} ${isOver ? 'over' : ''}`}
        onDragOver={onDragOver}
        onDragLeave={() => setOver(false)}
        onDropCapture={onDrop}
      >
        {children}
      </main>
      <div class="toast">
        <Notice error={error} />
      </div>
    </>
  );
}
