import { useMemo } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { arenaSettings } from '../../../creature/world/arena.js';
import { TRANSFORM_FLOATS } from '../../../creature/world/poses.js';
import { Scene } from './scene.js';
import type { Simulation } from './simulation.js';
import { tipsAt } from './tips.js';

/** These paint at a distance from the body. */
const SWINGING_BRUSHES = ['pour', 'trail'];

interface AnimalProps {
  simulation: Simulation;
  step: number;
  painting: ImageData;
}

/** The creature on its painting, at one step. */
export function Animal({ simulation: { recipe, recording }, step, painting }: AnimalProps): JSX.Element {
  const { body, poses, stepsPerPose } = recording;
  const floats = body.parts.length * TRANSFORM_FLOATS;
  const frame = Math.floor(step / stepsPerPose);
  const pose = useMemo(() => poses.subarray(frame * floats, (frame + 1) * floats), [poses, frame]);
  const tips = SWINGING_BRUSHES.includes(recipe.settings.brush) ? tipsAt(recording, step) : undefined;
  // A scene is built for one arena.
  const key = JSON.stringify(recipe.settings, Object.keys(arenaSettings.shape));
  return <Scene key={key} body={body} arena={recipe.settings} pose={pose} tips={tips} painting={painting} />;
}
