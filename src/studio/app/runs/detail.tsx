import { useMemo, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { gridOf } from '../../../evolution/settings.js';
import { inWords } from '../../../evolution/wording.js';
import { seriesFrame } from '../../../figures/series.js';
import type { Summary } from '../../../report/summary.js';
import type { RunDetail, RunStatus } from '../../protocol.js';
import { Chart } from '../parts/chart.js';
import { Notice, Pending } from '../parts/notice.js';
import { address, ask } from '../server.js';
import { useAction, usePolling } from '../work.js';
import { Featured, Gallery, StyleMap, stylesOf } from './gallery.js';
import { type ShownPainting, bestOf, progressOf } from './wording.js';

/** How much further a finished run is offered to go. */
const MORE_GENERATIONS = 20;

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

function Controls({ id, status, onDone }: { id: string; status: RunStatus; onDone: () => void }): JSX.Element {
  const { act, busy, error } = useAction();
  const button = (label: string, action: string, body: object = {}): JSX.Element => (
    <button
      type="button"
      disabled={busy}
      onClick={() => act(() => ask(address(`/api/run/${action}`, { run: id }), body).then(onDone))}
    >
      {label}
    </button>
  );
  return (
    <div class="actions">
      <Notice error={error} />
      {status.done > 0 && (
        <a class="button" target="_blank" href={address('/api/run/report', { run: id })}>
          Report
        </a>
      )}
      {status.state === 'running' && button('Stop', 'stop')}
      {status.state === 'stopped' && button('Resume', 'resume')}
      {status.state === 'finished' &&
        button(`${MORE_GENERATIONS} more generations`, 'resume', { generations: status.done + MORE_GENERATIONS })}
    </div>
  );
}

export function RunPage({ id }: { id: string }): JSX.Element {
  const work = usePolling(() => ask<RunDetail>(address('/api/run', { run: id })));
  const [picked, setPicked] = useState<ShownPainting>();
  if (!work.value?.status) return <Pending work={work.value ?? work} doing="Opening the run" />;

  const run = work.value;
  const { status } = work.value;
  const { generations, error } = run;
  const { settings, best } = status;
  const grid = gridOf(settings);
  // A cell's painting changes when a better one is found.
  const current = (grid && [...stylesOf(run, grid).values()].find(({ title }) => title === picked?.title)) ?? picked;
  const gallery = best && { run, picked: current ?? bestOf(best), onPick: setPicked };
  return (
    <section class="sheet" aria-labelledby="run-name">
      <div class="heading">
        <div>
          <h2 id="run-name">{id}</h2>
          <p class="quiet">
            <span role="status">{progressOf(status)}</span> · {inWords(settings)} · seed {settings.seed}
          </p>
        </div>
        <Controls id={id} status={status} onDone={work.refresh} />
      </div>
      <progress aria-label="Generations done" max={status.settings.generations} value={status.done} />
      <Notice error={work.error ?? error} />
      {gallery ? (
        <>
          <Featured {...gallery}>
            <Curves generations={generations} objective={settings.objective} />
          </Featured>
          {grid && run.elites.length > 0 && <StyleMap {...gallery} grid={grid} />}
          <Gallery {...gallery} />
        </>
      ) : (
        <p class={status.state === 'stopped' ? 'quiet' : 'waiting'}>
          The first painting comes when the first generation has finished.
        </p>
      )}
    </section>
  );
}
