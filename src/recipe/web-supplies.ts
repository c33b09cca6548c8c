import { type Physics, loadPhysics } from '../creature/world/world.js';
import { InputError } from '../settings/errors.js';
import { unpackModel } from '../vision/model.js';
import type { Supplies } from './draw.js';

let physics: Promise<Physics> | undefined;

/** What `draw` needs in a browser, fetched when a creature first needs it. `modelAt` gives a vision model's URL; by default, the shipped one's. */
export function webSupplies(
  modelAt: (hash: string) => string | URL = () => new URL('../../assets/vision.msgpack', import.meta.url),
): Supplies {
  return {
    physics: () => (physics ??= loadPhysics()),
    async visionModel(hash) {
      const response = await fetch(modelAt(hash));
      if (!response.ok) throw new InputError(`Vision model ${hash.slice(0, 12)} is not at ${response.url}.`);
      return unpackModel(new Uint8Array(await response.arrayBuffer()), response.url);
    },
  };
}
