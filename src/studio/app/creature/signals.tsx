import type { JSX } from 'preact/jsx-runtime';
import type { Recording } from './recording.js';

const TICKS_SHOWN = 60;

/** The pattern generator's last ticks, and the policy's action now. All run from -1 to 1. */
export function Signals({ recording, tick }: { recording: Recording; tick: number }): JSX.Element {
  const { ticks, body } = recording;
  const recent = ticks.slice(Math.max(0, tick + 1 - TICKS_SHOWN), tick + 1);
  const points = recent.map(({ pattern }, i) => `${TICKS_SHOWN - recent.length + i},${-pattern}`).join(' ');
  const outputs = ticks[tick].action;
  return (
    <div class="signals">
      <figure>
        <svg
          viewBox={`0 -1.15 ${TICKS_SHOWN - 1} 2.3`}
          preserveAspectRatio="none"
          role="img"
          aria-label="Pattern generator"
        >
          <polyline points={points} />
        </svg>
        <figcaption>Pattern generator</figcaption>
      </figure>
      <figure>
        <svg viewBox={`0 -1.15 ${outputs.length} 2.3`} preserveAspectRatio="none" role="img" aria-label="Joint outputs">
          {outputs.map((output, i) => (
            <rect
              key={i}
              class={i < body.joints.length ? undefined : 'brush'}
              x={i + 0.18}
              y={Math.min(0, -output) - 0.02}
              width={0.64}
              height={Math.abs(output) + 0.04}
            />
          ))}
        </svg>
        <figcaption>Outputs: joints in blue, brushes and eye in orange</figcaption>
      </figure>
    </div>
  );
}
