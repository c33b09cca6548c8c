import { QueryClientProvider } from '@tanstack/preact-query';
import { type ComponentType, render } from 'preact';
import type { JSX } from 'preact/jsx-runtime';
import { DropZone } from './dropping.js';
import icon from './icon.svg';
import { Notice, Pending } from './parts/notice.js';
import { type Query, lastLinkTo, place } from './place.js';
import { requests } from './server.js';
import './style.css';
import { useWork } from './work.js';

type View = ComponentType<{ query: Query }>;

/** A view's code is loaded when it is first opened, so the crabs never wait for physics or 3D. */
const VIEWS: Record<string, [title: string, load: () => Promise<View>]> = {
  creature: ['Creature', async () => (await import('./creature/view.js')).CreatureView],
  breed: ['Breed', async () => (await import('./breed/view.js')).BreedView],
  runs: ['Runs', async () => (await import('./runs/view.js')).RunsView],
  body: ['Body', async () => (await import('./body/view.js')).BodyView],
  crabs: ['Crabs', async () => (await import('./crabs/view.js')).CrabsView],
  critic: ['Critic', async () => (await import('./critic/view.js')).CriticView],
};

function Loaded({ view, query }: { view: string; query: Query }): JSX.Element {
  const work = useWork(VIEWS[view][1], []);
  return work.value ? <work.value query={query} /> : <Pending work={work} doing="Opening" />;
}

function Studio(): JSX.Element {
  const { view, query } = place.value;
  const isKnown = Object.hasOwn(VIEWS, view);
  return (
    <>
      <header class="bar">
        <h1>
          <img src={icon} alt="" /> Bowerbird
        </h1>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([name, [title]]) => (
            <a key={name} href={lastLinkTo(name)} aria-current={name === view ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <DropZone view={isKnown ? view : undefined}>
        {isKnown ? <Loaded key={view} view={view} query={query} /> : <Notice error={`There is no view "${view}".`} />}
      </DropZone>
    </>
  );
}

render(
  <QueryClientProvider client={requests}>
    <Studio />
  </QueryClientProvider>,
  document.body,
);
