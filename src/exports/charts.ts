import { parseHTML } from 'linkedom';
import { type Frame, drawFrame } from '../figures/frame.js';

export function chartSvg(frame: Frame): string {
  return drawFrame(frame, parseHTML('<html></html>').document).outerHTML;
}
