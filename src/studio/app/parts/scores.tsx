import type { JSX } from 'preact/jsx-runtime';
import { TASTE_SCORE } from '../../../critic/goal.js';
import type { Scores } from '../../../critic/measure.js';
import { MEASURES, MEASURE_OF_SCORE } from '../../../critic/measures.js';

export function figure(value: unknown): string {
  return typeof value === 'number' ? value.toFixed(Math.abs(value) >= 10 ? 1 : 3) : '–';
}

export function scoreTitle(score: string): string {
  const isAcronym = score.length <= 3;
  return isAcronym ? score.toUpperCase() : score.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase());
}

export function meaningOf(score: string): string {
  if (score === TASTE_SCORE) return 'the rating that its taste predicts';
  const { meaning, range } = MEASURES[MEASURE_OF_SCORE[score]].scores[score];
  return `${meaning} (${range})`;
}

/** The scores of a drawing's own marks. Those of an earlier drawing are withheld. */
export function ScoreList({ scores = {}, isBehind }: { scores?: Scores; isBehind?: boolean }): JSX.Element {
  return (
    <dl class="scores">
      {Object.entries(scores).map(([name, value]) => (
        <div key={name} title={`${meaningOf(name)}. It is what "measure" gives for the exported recipe.`}>
          <dt>{scoreTitle(name)}</dt>
          <dd data-score={name} data-value={isBehind ? undefined : value}>
            {isBehind ? '…' : figure(value)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
