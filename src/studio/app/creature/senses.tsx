import type { JSX } from 'preact/jsx-runtime';
import { Notice } from '../parts/notice.js';
import { Picture } from '../parts/picture.js';
import { ScoreList } from '../parts/scores.js';
import { useWork } from '../work.js';
import { Signals } from './signals.js';
import type { Simulation } from './simulation.js';
import { useDrawingThread } from './thread.js';

/** What the creature sees and does at one step, and how the critic scores its marks so far. */
export function Senses({
  simulation,
  step,
  isBehind,
}: {
  simulation: Simulation;
  step: number;
  isBehind: boolean;
}): JSX.Element {
  const { recipe, recording } = simulation;
  const { drawing, markCounts, ticks, stepsPerTick } = recording;
  const tick = Math.floor(step / stepsPerTick);
  const { gaze } = ticks[tick];
  const seen = tick === 0 ? 0 : markCounts[tick * stepsPerTick - 1];
  const run = useDrawingThread();
  const { value, error } = useWork(
    () =>
      run(drawing, async (worker) => ({
        drawing,
        sight: gaze && (await worker.sight(recipe.visionModel, gaze, seen)),
        scores: await worker.score(markCounts[step]),
      })),
    [drawing, step],
  );
  return (
    <div class="senses">
      {gaze && (
        <div class="sights">
          <figure>
            <Picture image={value?.sight?.view} label="What the eye sees" />
            <figcaption>What the eye sees</figcaption>
          </figure>
          <figure>
            <Picture image={value?.sight?.reconstruction} label="The VAE's reconstruction" />
            <figcaption>The VAE's version</figcaption>
          </figure>
        </div>
      )}
      <Signals recording={recording} tick={tick} />
      <ScoreList scores={value?.scores} isBehind={isBehind || value?.drawing !== drawing} />
      <Notice error={error} />
    </div>
  );
}
