import { useMemo } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { gridOf } from '../../../evolution/settings.js';
import { seriesFrame } from '../../../figures/series.js';
import type { Summary } from '../../../report/summary.js';
import type { RunDetail } from '../../protocol.js';
import { Chart } from '../parts/chart.js';
import { Command } from '../parts/command.js';
import { Notice, Pending } from '../parts/notice.js';
import type { Query } from '../place.js';
import { address, ask } from '../server.js';
import { usePolling } from '../work.js';
import { Controls } from './controls.js';
import { evolveWords } from './evolve-words.js';
import { Facts } from './facts.js';
import { Featured } from './featured.js';
import { Gallery, StyleMap } from './gallery.js';
import { type OpenRun, pickedIn } from './paintings.js';
import { isAtWork } from './wording.js';

function Curves({ generations, objective }: { generations: Summary[]; objective: string }): JSX.Element {
  const frame = useMemo(() => {
    const data = (['best', 'mean'] as const).flatMap((series) =>
      generations.flatMap(({ generation: x, [`${series}_objective` as const]: y }) =>
        y === null ? [] : { series, x, y },
      ),
    );
    return { ...seriesFrame({ title: 'Learning', x: 'generation', y: objective, data, width: 600 }), height: 250 };
  }, [generations.length, generations.at(-1)?.mean_fitness]);
  return <Chart frame={frame} />;
}

function Paintings({ run, query }: { run: OpenRun; query: Query }): JSX.Element {
  const { status, generations, elites } = run;
  const grid = gridOf(status.settings);
  const picked = pickedIn(run, query);
  if (!picked) {
    return (
      <p class={isAtWork(status) ? 'waiting' : 'quiet'}>
        The first painting comes when the first generation has finished.
      </p>
    );
  }
  return (
    <>
      <Featured run={run} painting={picked}>
        <Curves generations={generations} objective={status.settings.objective} />
      </Featured>
      {grid && elites.length > 0 && <StyleMap run={run} picked={picked} grid={grid} />}
      <Gallery run={run} picked={picked} />
    </>
  );
}

function RunBody({ run, query, onChange }: { run: OpenRun; query: Query; onChange: () => void }): JSX.Element {
  const { id, status, error, remadeFrom } = run;
  const words = useMemo(() => evolveWords(run), [JSON.stringify(status.settings), remadeFrom]);
  return (
    <>
      <div class="heading">
        <div>
          <h2 id="run-name">{id}</h2>
          <Facts status={status} />
        </div>
        {/* A refusal is about one state of the run, and goes with it. */}
        <Controls key={status.state} id={id} status={status} onDone={onChange} />
      </div>
      <progress aria-label="Generations done" max={status.settings.generations} value={status.done} />
      <Notice error={error} />
      {status.obstacle && <p class="quiet">{status.obstacle}</p>}
      {words && <Command words={words} />}
      <Paintings run={run} query={query} />
    </>
  );
}

/** The page of the run that the query names, with the painting that it names. */
export function RunPage({ query }: { query: Query }): JSX.Element {
  const { value: run, error, refresh } = usePolling(() => ask<RunDetail>(address('/api/run', { run: query.run })));
  if (!run && !error) return <Pending work={{}} doing="Opening the run" />;
  return (
    <section class="sheet" aria-labelledby="run-name">
      {run?.status && !error ? (
        <RunBody run={{ ...run, status: run.status }} query={query} onChange={refresh} />
      ) : (
        <>
          <h2 id="run-name">{query.run}</h2>
          <Notice error={error ?? run?.error} />
        </>
      )}
    </section>
  );
}
