import type { JSX } from 'preact/jsx-runtime';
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
  const { meaning, range } = MEASURES[MEASURE_OF_SCORE[score]].scores[score];
  return `${meaning} (${range})`;
}

export function ScoreList({ names, scores }: { names: string[]; scores?: Scores }): JSX.Element {
  return (
    <dl class="scores">
      {names.map((name) => (
        <div key={name} title={meaningOf(name)}>
          <dt>{scoreTitle(name)}</dt>
          <dd data-score={name} data-value={scores?.[name]}>
            {figure(scores?.[name])}
          </dd>
        </div>
      ))}
    </dl>
  );
}
