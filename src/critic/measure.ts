import type { Evidence } from './evidence.js';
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
  /** Each score that it gives. */
  scores: Record<string, { meaning: string; range: string }>;
  /** The side of the square that it is defined on, if it takes no other size. */
  side?: number;
  /** Whether it takes a picture unshrunk, because resizing is part of its definition. */
  ownSize?: boolean;
  judge(picture: Picture): Judgement;
  /** What it saw on the way to its scores. */
  explain?(picture: Picture): Evidence;
}
