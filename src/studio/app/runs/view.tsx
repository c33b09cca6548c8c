import type { JSX } from 'preact/jsx-runtime';
import type { RunListing } from '../../protocol.js';
import { Notice, Pending } from '../parts/notice.js';
import { type Query, linkTo } from '../place.js';
import { ask } from '../server.js';
import { usePolling } from '../work.js';
import { RunPage } from './detail.js';
import { RunForm } from './form.js';
import { bestOf, thumbnailOf } from './paintings.js';
import { progressOf } from './wording.js';

function RunLink({ run: { id, status }, isOpen }: { run: RunListing; isOpen: boolean }): JSX.Element {
  const best = status?.best && bestOf(status, status.best);
  return (
    <a href={linkTo('runs', { run: id })} aria-current={isOpen ? 'true' : undefined}>
      {best && !best.isLost ? <img alt="" loading="lazy" src={thumbnailOf(id, best)} /> : <span class="blank" />}
      <span>
        <b>{id}</b>
        <small class={status?.state ?? 'unopened'}>{status ? progressOf(status) : 'cannot be opened'}</small>
      </span>
    </a>
  );
}

export function RunsView({ query }: { query: Query }): JSX.Element {
  const work = usePolling(() => ask<RunListing[]>('/api/runs'));
  if (!work.value) return <Pending work={work} doing="Looking for runs" />;
  return (
    <>
      <nav class="run-list" aria-label="Runs">
        <a class="button" href={linkTo('runs')}>
          New run
        </a>
        <Notice error={work.error} />
        {work.value.length === 0 && (
          <p class="quiet">No runs yet. Those that you start here, or with “bowerbird evolve”, will be listed.</p>
        )}
        {work.value.map((run) => (
          <RunLink key={run.id} run={run} isOpen={run.id === query.run} />
        ))}
      </nav>
      {query.run ? <RunPage key={query.run} query={query} /> : <RunForm texts={query} />}
    </>
  );
}
