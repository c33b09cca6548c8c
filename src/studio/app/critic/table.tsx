import { ascending, descending } from 'd3-array';
import { useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { MEASURE_OF_SCORE } from '../../../critic/measures.js';
import { figure, meaningOf, scoreTitle } from '../parts/scores.js';
import type { Entry } from './entries.js';

/** The fitness's two thresholds say little by themselves. */
export const SCORES = Object.keys(MEASURE_OF_SCORE).filter((score) => score !== 't0' && score !== 't1');

interface TableProps {
  entries: Entry[];
  picked?: Entry;
  onPick: (entry: Entry) => void;
}

export function ScoreTable({ entries, picked, onPick }: TableProps): JSX.Element {
  const [order, setOrder] = useState<{ column: string; isRising: boolean }>();
  const valueOf = ({ file, critique }: Entry): string | number | undefined =>
    order?.column === 'file' ? file.name : (critique?.row?.[order?.column ?? ''] ?? undefined);
  // A picture without the score comes last, either way round.
  const sorted = entries.toSorted(
    (a, b) =>
      Number(valueOf(a) === undefined) - Number(valueOf(b) === undefined) ||
      (order?.isRising ? ascending : descending)(valueOf(a), valueOf(b)) ||
      0,
  );

  function header(column: string, title: string, about?: string): JSX.Element {
    const isUsed = order?.column === column;
    return (
      <th
        key={column}
        scope="col"
        title={about}
        aria-sort={isUsed ? (order.isRising ? 'ascending' : 'descending') : undefined}
      >
        <button
          type="button"
          onClick={() => setOrder({ column, isRising: isUsed ? !order.isRising : column === 'file' })}
        >
          {title}
        </button>
      </th>
    );
  }

  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {header('file', 'Picture')}
            {SCORES.map((score) => header(score, scoreTitle(score), meaningOf(score)))}
          </tr>
        </thead>
        <tbody>
          {sorted.map((entry) => {
            const { row, thumbnail, recipe } = entry.critique ?? {};
            return (
              <tr key={entry.id}>
                <th scope="row">
                  <button type="button" aria-pressed={entry === picked} onClick={() => onPick(entry)}>
                    {thumbnail ? <img alt="" src={thumbnail} /> : <span class="blank" />}
                    <span>{entry.file.name}</span>
                  </button>
                </th>
                {row && !row.error ? (
                  SCORES.map((score) => (
                    <td key={score} data-score={score} data-value={row[score]}>
                      {figure(row[score])}
                    </td>
                  ))
                ) : (
                  <td colSpan={SCORES.length} class={row ? 'fault' : 'remark'}>
                    {row?.error ?? (recipe ? 'A recipe, which has no pixels to measure' : 'Measuring…')}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
