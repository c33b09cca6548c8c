// The animal's part in a web page: its pace, and a creature's poses.
import { arenaSettings } from '../../creature/world/arena.js';
import { transformOf } from '../../creature/world/poses.js';
import { replayOf } from '../animals/replay.js';
import type { FilmSettings, FilmedArtwork } from '../frames.js';
import { POSE_SCALE, type Piece, type Pose } from './piece.js';
import { MAKING, shareAt } from './timeline.js';

const POSES_A_SECOND = 30;
/** A long replay of a large body has fewer poses a second, to stay within this many poses of a part. */
const MOST_PART_POSES = 100_000;
/** What a second of the replay shows at first: of a creature's time, or of a crab's work. */
const OPENING = { seconds: 1, pellets: 20 };

function scaled(value: number): number {
  return Math.round(value * POSE_SCALE);
}

export async function recordAnimal(
  { recipe, drawing, modelFiles }: FilmedArtwork,
  duration: number,
  { animal = true, onNote }: FilmSettings,
): Promise<Pick<Piece, 'opening' | 'showsCrab' | 'creature'>> {
  const [making, marks] = [MAKING * duration, drawing.marks.x.length];
  const noAnimal = { opening: 1, showsCrab: false };
  if (!animal || marks === 0) return noAnimal;
  if (recipe.artist === 'crabs') return { opening: Math.min(1, (OPENING.pellets * making) / marks), showsCrab: true };
  const replay = await replayOf(recipe, drawing, modelFiles, (reason) =>
    onNote?.(`The page leaves the creature out. ${reason}`),
  );
  if (!replay) return noAnimal;
  try {
    const { parts, brushes } = replay.body;
    const opening = Math.min(1, (OPENING.seconds * making) / replay.seconds);
    const last = Math.ceil(Math.min(POSES_A_SECOND * making, MOST_PART_POSES / parts.length));
    const poses: Pose[] = [];
    for (let index = 0; index <= last; index++) {
      const posture = replay.postureAt(shareAt((MAKING * index) / last, opening) * replay.seconds);
      if (!posture) break;
      poses.push({
        transforms: posture.parts.flatMap(transformOf).map(scaled),
        tips: posture.tips.map(({ x, y }) => [scaled(x), scaled(y)]),
      });
    }
    // The other settings may hold a photo.
    const arena = arenaSettings.strip().parse(recipe.settings);
    return { opening, showsCrab: false, creature: { body: { parts, brushes }, arena, poses } };
  } finally {
    replay.release();
  }
}
