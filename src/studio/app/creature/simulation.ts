import { useMemo, useRef } from 'preact/hooks';
import type { CreatureRecipe } from '../../../recipe/recipe.js';
import { marksKey } from '../marks-key.js';
import type { Moment } from '../playback.js';
import { useThread } from '../thread.js';
import { type Work, useWork } from '../work.js';
import type { Piece } from './piece.js';
import type { Recording } from './recording.js';
import { startCreatureWorker } from './thread.js';
import type { CreatureWorker } from './worker.js';

/** A rollout that is no longer wanted is waited for only this long. */
const PATIENCE_MS = 700;

/** A piece that has been simulated, and the moment at which it is first shown. */
export interface Simulation {
  recipe: CreatureRecipe;
  key: string;
  recording: Recording;
  opening: Moment;
}

export interface Simulated extends Work<Simulation> {
  /** Whether the value is that of the present piece, and not of an earlier one. */
  isCurrent: boolean;
}

/**
 * Simulates the piece whenever its marks change, which a style never makes them do. A creature or photo that is new plays from the
 * share `from` of its rollout. After a change of seed or setting, its painting is shown finished.
 */
export function useSimulation(piece: Piece | undefined, from: number): Simulated {
  const thread = useThread<CreatureWorker>(startCreatureWorker, PATIENCE_MS);
  const played = useRef<string>(undefined);
  const key = useMemo(() => piece && marksKey(piece.recipe), [piece]);
  async function simulate(wanted: Piece): Promise<Simulation> {
    const recording = await thread.run((worker) => worker.record(wanted.recipe));
    const subject = wanted.name + (wanted.recipe.settings.picture?.rgb ?? '');
    const isPlaying = played.current !== subject && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    played.current = subject;
    const time = (isPlaying ? from : 1) * (recording.markCounts.length - 1);
    return { recipe: wanted.recipe, key: key!, recording, opening: { time, isPlaying } };
  }
  const work = useWork(() => piece && simulate(piece), [key]);
  return { ...work, isCurrent: work.value?.key === key };
}
