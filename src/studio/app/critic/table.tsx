import { ascending } from 'd3-array';
import { useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { ownScores } from '../../../critic/measures.js';
import type { InkChoice } from '../../../critic/ink.js';
import { byName } from '../../../settings/file-names.js';
import { figure, meaningOf, scoreTitle } from '../parts/scores.js';
import type { Entry } from './entries.js';

/** The fitness's two thresholds say little by themselves. */
export const SCORES = ownScores().filter((score) => score !== 't0' && score !== 't1');

interface TableProps {
  entries: Entry[];
  ink: InkChoice;
  picked?: Entry;
  onPick: (entry: Entry) => void;
}

export function ScoreTable({ entries, ink, picked, onPick }: TableProps): JSX.Element {
  const [order, setOrder] = useState<{ column: string; isRising: boolean }>();
  const valueOf = ({ critiques }: Entry): string | number | undefined =>
    critiques[ink]?.row[order?.column ?? ''] ?? undefined;
  const direction = order?.isRising ? 1 : -1;
  // A picture without the score comes last, either way round.
  const byScore = (a: Entry, b: Entry): number =>
    Number(valueOf(a) === undefined) - Number(valueOf(b) === undefined) ||
    direction * ascending(valueOf(a), valueOf(b)) ||
    0;
  const sorted = entries.toSorted(order?.column === 'file' ? (a, b) => direction * byName(a.path, b.path) : byScore);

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
            const { row, thumbnail } = entry.critiques[ink] ?? {};
            return (
              <tr key={entry.path}>
                <th scope="row">
                  <button type="button" aria-pressed={entry === picked} onClick={() => onPick(entry)}>
                    {thumbnail ? <img alt="" src={thumbnail} /> : <span class="blank" />}
                    <span>{entry.path}</span>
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
                    {row?.error ?? 'Measuring…'}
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
