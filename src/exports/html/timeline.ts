// What happens when in a web page's replay. Its progress runs from 0 to 1.

/** The marks are made in this share of the replay. In the rest, the finished picture comes into view. */
export const MAKING = 0.88;

/**
 * The share of the artist's time that has passed. It begins at `opening` times the mean pace, so that the animal can be seen to
 * move, hurries through the middle, and slows down for the last marks.
 */
export function shareAt(progress: number, opening: number): number {
  const made = progress / MAKING;
  return made >= 1 ? 1 : opening * made + (1 - opening) * made ** 3 * (4 - 3 * made);
}

/** Which of so many poses, evenly spread over the making, shows. */
export function poseIndexAt(progress: number, poses: number): number {
  return Math.round(Math.min(1, progress / MAKING) * (poses - 1));
}
