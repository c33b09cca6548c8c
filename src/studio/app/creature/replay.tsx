import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { SENSES } from '../../../creature/senses/senses.js';
import { STEPS_PER_SECOND } from '../../../creature/world/world.js';
import { Notice, Pending } from '../parts/notice.js';
import { Picture, stageSide } from '../parts/picture.js';
import { SeedButtons, SeedGrid } from '../parts/seeds.js';
import { type Moment, usePlayback } from '../playback.js';
import { useWork } from '../work.js';
import { Animal } from './animal.js';
import type { Piece } from './piece.js';
import { Senses } from './senses.js';
import type { Simulated } from './simulation.js';
import { startCreatureWorker, useDrawingThread } from './thread.js';
import { Transport, usualSpeed } from './transport.js';

const STILL: Moment = { time: 0, isPlaying: false };
const UNSTABLE = 'The physics broke down, so this rollout ends early.';

interface ReplayProps {
  /** The last that was valid, and what is wrong with the present one. */
  piece?: Piece;
  error?: string;
  simulated: Simulated;
  onSeed: (seed: string) => void;
  /** What stands at the top of the side panel, in it, and at its foot. */
  heading: ComponentChildren;
  children: ComponentChildren;
  footing: ComponentChildren;
}

/** One creature at work. It is simulated once, so that any moment can then be shown at once, in any style. */
export function Replay({ piece, error, simulated, onSeed, heading, children, footing }: ReplayProps): JSX.Element {
  const simulation = piece && simulated.value;
  const recording = simulation?.recording;
  const [chosenSpeed, setSpeed] = useState<number>();
  const [showsSeeds, setShowsSeeds] = useState(false);
  const [isSceneLarge, setSceneLarge] = useState(false);
  const [chosenSenses, setShowsSenses] = useState<boolean>();
  const hasEye = Boolean(piece && SENSES[piece.recipe.settings.vision].isEye);
  const showsSenses = chosenSenses ?? hasEye;

  const lastStep = recording ? recording.markCounts.length - 1 : 0;
  const speed = chosenSpeed ?? usualSpeed(lastStep, simulation?.recipe.settings.picture !== undefined);
  // The clock waits for the first picture.
  const onShow = useRef(recording);
  const pace = !recording || onShow.current !== recording ? 0 : speed === Infinity ? recording.speed : speed;
  const playback = usePlayback(lastStep, STEPS_PER_SECOND * pace, simulation?.opening ?? STILL);
  const step = Math.floor(playback.time);

  // While other marks are being simulated, those on show keep their style.
  const style = useRef(piece?.recipe.style);
  if (simulated.isCurrent) style.current = piece?.recipe.style;
  const count = recording?.markCounts[step] ?? 0;
  const run = useDrawingThread();
  const painted = useWork(
    () =>
      recording &&
      run(recording.drawing, async (worker) => {
        const made = await worker.show(style.current, stageSide(), count);
        onShow.current = recording;
        return made;
      }),
    [recording, JSON.stringify(style.current), count],
  );

  const fault = error ?? simulated.error ?? painted.error ?? (recording?.unstable ? UNSTABLE : undefined);
  const image = simulation && painted.value?.image;
  const painting = image && <Picture image={image} label={`The painting, with ${painted.value?.count} marks`} />;
  const animal = image && simulation && <Animal simulation={simulation} step={step} painting={image} />;
  const [large, small] = isSceneLarge ? [animal, painting] : [painting, animal];

  return (
    <>
      <section class="stage" aria-label="The creature">
        <div
          class={showsSeeds ? 'wall seeds' : 'wall'}
          aria-busy={simulated.busy || (painted.busy && !playback.isPlaying)}
        >
          {showsSeeds && piece ? (
            <SeedGrid
              recipe={piece.recipe}
              seed={piece.recipe.pose}
              reseed={(pose) => ({ ...piece.recipe, pose })}
              startWorker={startCreatureWorker}
              onPick={(seed) => (onSeed(seed), setShowsSeeds(false))}
            />
          ) : (
            (large ?? (!fault && <Pending work={{}} doing="The creature is warming up" />))
          )}
          <Notice error={fault} />
        </div>
        <Transport playback={playback} lastStep={lastStep} speed={speed} onSpeed={setSpeed}>
          <SeedButtons showsSeeds={showsSeeds} onShow={setShowsSeeds} onPick={onSeed} />
        </Transport>
      </section>
      <section class="panel" aria-label="Settings">
        {heading}
        <div class="wall inset">
          {small}
          <button type="button" title="Swap the painting and the 3D scene" onClick={() => setSceneLarge(!isSceneLarge)}>
            Swap
          </button>
        </div>
        <div class="scroller">
          {!hasEye && children}
          <details open={showsSenses} onToggle={(event) => setShowsSenses(event.currentTarget.open)}>
            <summary>{hasEye ? 'What it sees and does' : 'What it does'}</summary>
            {showsSenses && simulation && (
              <Senses simulation={simulation} step={step} isBehind={!simulated.isCurrent} />
            )}
          </details>
          {hasEye && children}
        </div>
        {footing}
      </section>
    </>
  );
}
