import type { JSX } from 'preact/jsx-runtime';
import type { RunStatus } from '../../protocol.js';
import { Notice } from '../parts/notice.js';
import { address, ask } from '../server.js';
import { useAction } from '../work.js';

/** How much further a finished run is offered to go. */
const MORE_GENERATIONS = 20;

interface Step {
  label: string;
  action: 'stop' | 'resume';
  generations?: number;
}

/** What can be done to a run in its present state. */
function stepFor({ state, done, obstacle }: RunStatus): Step | undefined {
  if (state === 'running' || state === 'elsewhere') return { label: 'Stop', action: 'stop' };
  if (obstacle) return undefined;
  if (state === 'stopped') return { label: 'Resume', action: 'resume' };
  if (state !== 'finished') return undefined;
  return { label: `${MORE_GENERATIONS} more generations`, action: 'resume', generations: done + MORE_GENERATIONS };
}

export function Controls({ id, status, onDone }: { id: string; status: RunStatus; onDone: () => void }): JSX.Element {
  const { act, busy, error } = useAction();
  const step = stepFor(status);

  function take({ action, generations }: Step, { detail: clicks }: MouseEvent): void {
    // The second click of a double click may land on the button that has taken this one's place.
    if (clicks > 1) return;
    act(() => ask(address(`/api/run/${action}`, { run: id }), { generations }).finally(onDone));
  }

  return (
    <>
      <div class="actions">
        {status.done > 0 && status.state !== 'damaged' && (
          <a class="button" target="_blank" href={address('/api/run/report', { run: id })}>
            Report
          </a>
        )}
        {step && (
          <button type="button" disabled={busy} onClick={(event) => take(step, event)}>
            {step.label}
          </button>
        )}
      </div>
      <Notice error={error} />
    </>
  );
}
