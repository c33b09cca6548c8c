import { fromHex } from '../drawing/colour.js';
import { Random } from '../math/random.js';
import { BRUSHES } from './brushes/brushes.js';
import { inkwell } from './brushes/inkwell.js';
import type { Equipment } from './brushes/limb.js';
import { inkOfCoat } from './coats.js';
import type { CreatureSettings } from './settings.js';

/** What each of so many painting limbs holds, in a coat. `pose` is the number of the pose that the creature is set down in. */
export function equipmentFor(settings: CreatureSettings, limbs: number, pose: number, coat: number): Equipment[] {
  const { coats, palette, tickRate, brushSize } = settings;
  return Array.from({ length: limbs }, (_, limb) => {
    if (!coats) {
      const brush = BRUSHES[settings.brush](Random.of('brush', limb), settings);
      return { brush, size: brushSize, ink: inkwell(palette, limb, tickRate), hasLastInk: true };
    }
    const { brush: kind = settings.brush, size, flow, reach, hatching, opacity } = coats[coat];
    const own = {
      ...settings,
      brushSize: brushSize * size,
      flow: (settings.flow ?? 1) * flow,
      reach: (settings.reach ?? 1) * reach,
      hatching: (settings.hatching ?? 0) * hatching,
    };
    const ink = inkOfCoat(palette, coat, coats.length, limb, limbs);
    const colour = ((fromHex(ink) & ~255) | Math.round(255 * opacity)) >>> 0;
    return {
      brush: BRUSHES[kind](Random.of('brush', limb, pose, coat), own),
      size: own.brushSize,
      ink: () => colour,
      hasLastInk: ink === palette.at(-1),
    };
  });
}
