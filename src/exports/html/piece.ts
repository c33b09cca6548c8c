// What a web page holds for its player.
import type { Body } from '../../creature/body/body.js';
import type { Arena } from '../../creature/world/arena.js';
import type { Point } from '../../math/line.js';
import type { Style } from '../../media/style.js';

/** A pose's numbers are whole multiples of 1 over this, which packs them small. */
export const POSE_SCALE = 1000;

export interface Pose {
  /** Every part's transform, one after another. */
  transforms: number[];
  /** Where the brushes that swing are. */
  tips: Point[];
}

export interface RecordedCreature {
  body: Pick<Body, 'parts' | 'brushes'>;
  arena: Arena;
  /** Evenly spread over the making. */
  poses: Pose[];
}

/** It is stored as MessagePack, then gzip, then base64. */
export interface Piece {
  /** As `packDrawing` gives it. */
  drawing: Uint8Array;
  style: Style;
  /** The finished picture's longer side, in pixels. */
  side: number;
  /** Whether the page's image is the finished picture exactly. If not, the marks give that. */
  isImageExact: boolean;
  /** In seconds. */
  duration: number;
  /** As `shareAt` takes it. */
  opening: number;
  showsCrab: boolean;
  creature?: RecordedCreature;
}
