import type { Picture } from './picture.js';

/** Numbers by name. A score that is undefined for a picture is `null`, never NaN. */
export type Scores = Record<string, number | null>;

export interface Judgement {
  scores: Scores;
  /** Why a score is absent or degenerate. */
  note?: string;
}

/** One way to judge a picture. */
export interface Measure {
  /** The meaning of each score that it gives. */
  scores: Record<string, string>;
  judge(picture: Picture): Judgement;
}
