import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { TRANSFORM_FLOATS } from '../../../creature/world/poses.js';
import { STEPS_PER_SECOND } from '../../../creature/world/world.js';
import { Easel } from '../../../media/easel.js';
import type { CreatureRecipe } from '../../../recipe/recipe.js';
import { imageData } from '../image-data.js';
import { Notice, Pending } from '../parts/notice.js';
import { Picture } from '../parts/picture.js';
import { ScoreList } from '../parts/scores.js';
import { usePlayback } from '../playback.js';
import { type Thread, useThread } from '../thread.js';
import { useWork } from '../work.js';
import type { Recording } from './recording.js';
import { Scene } from './scene.js';
import { Signals } from './signals.js';
import { Transport } from './transport.js';
import type { CreatureWorker } from './worker.js';

const easel = new Easel({ width: 1024, height: 1024 });

interface ReplayProps {
  recipe: CreatureRecipe;
  /** The share of the rollout that has passed when it is first shown. */
  from: number;
  /** What stands above and below the side panel. */
  heading: ComponentChildren;
  footing: ComponentChildren;
}

function Player(props: ReplayProps & { recording: Recording; thread: Thread<CreatureWorker> }): JSX.Element {
  const { recipe, from, recording, thread } = props;
  const { body, drawing, markCounts, poses, stepsPerPose, stepsPerTick } = recording;
  const lastStep = markCounts.length - 1;
  const [speed, setSpeed] = useState(1);
  const playback = usePlayback(lastStep, STEPS_PER_SECOND * (speed === Infinity ? recording.speed : speed), {
    time: from * lastStep,
    isPlaying: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  });
  const step = Math.floor(playback.time);

  const painting = useMemo(() => imageData(easel.show(drawing, undefined, markCounts[step])), [markCounts[step]]);
  const floats = body.parts.length * TRANSFORM_FLOATS;
  const frame = Math.floor(step / stepsPerPose);
  const pose = useMemo(() => poses.subarray(frame * floats, (frame + 1) * floats), [frame]);
  const { value: sight, error } = useWork(() => thread.run((worker) => worker.sight(recipe, step)), [step]);
  const isBlind = recipe.settings.vision === 'none';

  return (
    <>
      <section class="stage" aria-label="The creature">
        <Scene body={body} arena={recipe.settings} pose={pose} painting={painting} />
        <Transport playback={playback} lastStep={lastStep} speed={speed} onSpeed={setSpeed} />
      </section>
      <section class="panel" aria-label="What it sees and does">
        {props.heading}
        <div class="sights">
          <figure class="painting">
            <Picture image={painting} label="The painting" />
            <figcaption>{markCounts[step].toLocaleString('en')} dabs</figcaption>
          </figure>
          <figure>
            <Picture image={sight?.view} label="What the eye sees" />
            <figcaption>{isBlind ? 'The eye is closed' : 'What the eye sees'}</figcaption>
          </figure>
          <figure>
            <Picture image={sight?.reconstruction} label="The VAE's reconstruction" />
            <figcaption>The VAE's version</figcaption>
          </figure>
        </div>
        <Signals recording={recording} tick={Math.floor(step / stepsPerTick)} />
        <ScoreList names={['fitness', 'coverage', 'ic', 'pc']} scores={sight?.scores} />
        <Notice error={recording.unstable ? 'The physics broke down, so this rollout ends early.' : error} />
        {props.footing}
      </section>
    </>
  );
}

/** One creature at work. It is simulated once, so that any moment can then be shown at once. */
export function Replay(props: ReplayProps): JSX.Element {
  const thread = useThread<CreatureWorker>(() => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }));
  const work = useWork(() => thread.run((worker) => worker.record(props.recipe)), []);
  if (!work.value) return <Pending work={work} doing="The creature is warming up" />;
  return <Player {...props} recording={work.value} thread={thread} />;
}
