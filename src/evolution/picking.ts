// A person, or a program in her place, as the judge of a run.
import { SEEN, type Shown, learnFromPicks, scoresForPicks } from '../breeding/picks.js';
import type { Lesson } from '../critic/learning.js';
import { imageForTaste } from '../critic/taste.js';
import { InputError } from '../settings/errors.js';
import type { Candidate } from './candidate.js';
import type { Judge } from './generations.js';

/** Gives the indices of the candidates that are to be parents. It may take as long as it likes. */
export type Picker = (candidates: Candidate[], generation: number) => number[] | Promise<number[]>;

/** A judge that asks `pick`, and what its picks have taught so far. Later picks are worth more, so the champion is one of the last. */
export function judgeByPicks(pick: Picker): { judge: Judge; lesson(): Lesson | undefined } {
  const broods: Shown[] = [];
  return {
    async judge(candidates, generation) {
      const picks = await pick(candidates, generation);
      if (!picks?.length || !picks.every((index) => Number.isInteger(index) && index in candidates)) {
        throw new InputError(`The picks must be one or more indices from 0 to ${candidates.length - 1}.`);
      }
      broods.push(
        candidates.map(({ drawing, recipe }, index) => ({
          scores: scoresForPicks(imageForTaste(SEEN, drawing, recipe.style)),
          isPicked: picks.includes(index),
        })),
      );
      return candidates.map((_, index) => (picks.includes(index) ? generation + 1 : 0));
    },
    lesson: () => learnFromPicks(broods),
  };
}
