import type { JSX } from 'preact/jsx-runtime';
import type { InkChoice } from '../../../critic/ink.js';
import { MEASURES, measureList } from '../../../critic/measures.js';
import type { Critique, Explanation } from '../../protocol.js';
import { Notice, Pending } from '../parts/notice.js';
import { figure, meaningOf, scoreTitle } from '../parts/scores.js';
import { address, ask } from '../server.js';
import { useWork } from '../work.js';
import { SCORES } from './table.js';

/** One picture's scores, each with its meaning and with what the measure saw. */
export function Explained({ file, critique, ink }: { file: File; critique?: Critique; ink: InkChoice }): JSX.Element {
  const row = critique?.row;
  const isMeasured = row !== undefined && !row.error;
  const work = useWork(
    () => (isMeasured ? ask<Explanation>(address('/pictures/explain', { name: file.name, ink }), file) : undefined),
    [isMeasured],
  );
  if (!isMeasured) return <Notice error={row?.error} />;
  return (
    <div class="scroller" tabIndex={0} role="group" aria-label="The measures, explained">
      {critique?.thumbnail && <img class="subject" alt={file.name} src={critique.thumbnail} />}
      <p class="quiet">Measured as {row.ink === 'light' ? 'light marks on dark' : 'dark marks on light'}.</p>
      {row.note && <p class="quiet">{row.note}</p>}
      {!work.value && <Pending work={work} doing="Looking closer" />}
      {measureList.parse('all').map((measure) => (
        <div key={measure} class="measure">
          {SCORES.filter((score) => score in MEASURES[measure].scores).map((score) => (
            <p key={score}>
              <b>
                {scoreTitle(score)} <span>{figure(row[score])}</span>
              </b>
              <small>{meaningOf(score)}</small>
            </p>
          ))}
          <div class="evidence">
            {work.value
              ?.filter(({ name }) => name.startsWith(`${measure}-`))
              .map(({ name, url }) => (
                <figure key={name} class={url.startsWith('data:image/svg') ? 'whole' : undefined}>
                  <img alt={`What ${measure} saw`} src={url} />
                  <figcaption>{name.slice(measure.length + 1).replaceAll('-', ' ')}</figcaption>
                </figure>
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}
