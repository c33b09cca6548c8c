import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type Physics, loadPhysics } from '../creature/world/world.js';
import type { Supplies } from '../recipe/draw.js';
import { InputError } from '../settings/errors.js';
import { type VisionModel, unpackModel } from '../vision/model.js';
import { readBytes } from './files.js';
import { packageFile } from './package.js';

/** The name of a vision model's file, in the package and in a run folder. */
export const MODEL_FILE = 'vision.msgpack';
const SHIPPED_MODEL = packageFile(`assets/${MODEL_FILE}`);

let physics: Promise<Physics> | undefined;

/** This thread's physics engine. */
export function threadPhysics(): Promise<Physics> {
  physics ??= readBytes(createRequire(import.meta.url).resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm')).then(
    (binary) => loadPhysics(new Uint8Array(binary).buffer),
  );
  return physics;
}

/** Reads a vision model. Without a path, the one that Bowerbird ships. */
export async function readVisionModel(path: string = SHIPPED_MODEL): Promise<VisionModel> {
  return unpackModel(await readBytes(path), path);
}

/** Where the vision model of a run folder is, or that of a recipe or picture in one. */
export function modelFilesNear(path: string): string[] {
  return ['.', '..', '../..'].map((up) => join(path, up, MODEL_FILE));
}

/** What `draw` needs in Node. A recipe's vision model is looked for among `modelFiles`, then in the package. */
export function supplies(modelFiles: readonly string[] = []): Supplies {
  return {
    physics: threadPhysics,
    async visionModel(hash) {
      for (const path of [...modelFiles, SHIPPED_MODEL].filter(existsSync)) {
        const model = await readVisionModel(path);
        if (model.hash === hash) return model;
      }
      throw new InputError(
        `The recipe needs vision model ${hash.slice(0, 12)}, which is not here; give its file with --vision-model.`,
      );
    },
  };
}
