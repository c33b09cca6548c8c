import { SPANS } from '../../vision/view.js';
import { compass } from './compass.js';
import { closedEye, fixedEye, zoomingEye } from './eye.js';
import type { SenseKind } from './sense.js';
import { shortfall } from './shortfall.js';

/** Every kind of vision, by the name that users give it. */
export const SENSES = {
  wide: fixedEye(SPANS.wide),
  narrow: fixedEye(SPANS.narrow),
  none: closedEye,
  attention: zoomingEye,
  compass,
  shortfall,
} satisfies Record<string, SenseKind>;
