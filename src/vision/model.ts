import { encode } from '@msgpack/msgpack';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type * as z from 'zod';
import { Random } from '../math/random.js';
import { checkPacked } from '../settings/check.js';
import { formatVersion, group, packedArray } from '../settings/fields.js';
import { LAYERS, PARAMETER_COUNT, patchSize, splitParameters } from './architecture.js';

const FORMAT = 1;

/** The weights of a VAE. */
export interface VisionModel {
  parameters: Float32Array;
  /** The SHA-256 of the parameters' bytes, by which a recipe names the model. */
  hash: string;
}

/** One finite float for each of the VAE's parameters. */
export const packedParameters: z.ZodType<Float32Array> = packedArray(Float32Array).refine(
  (values) => values.length === PARAMETER_COUNT && values.every(Number.isFinite),
  { error: `${PARAMETER_COUNT} finite numbers` },
);

const packedModel = group({ format: formatVersion(FORMAT), parameters: packedParameters });

export function visionModel(values: Float32Array): VisionModel {
  const parameters = values.slice();
  return { parameters, hash: bytesToHex(sha256(new Uint8Array(parameters.buffer))) };
}

/** Random weights whose variance is one over the inputs of a unit, and biases of 0. */
export function untrainedModel(seed: number): VisionModel {
  const random = Random.of(seed, 'vision weights');
  const parameters = new Float32Array(PARAMETER_COUNT);
  splitParameters(parameters).forEach(({ weights }, index) => {
    const layer = LAYERS[index];
    const overlap = layer.kernel / layer.stride;
    const inputs = layer.direction === 'down' ? patchSize(layer) : layer.coarse.channels * overlap * overlap;
    for (let i = 0; i < weights.length; i++) weights[i] = random.normal(0, Math.sqrt(1 / inputs));
  });
  return visionModel(parameters);
}

export function packModel({ parameters }: VisionModel): Uint8Array {
  return encode({ format: FORMAT, parameters });
}

export function unpackModel(bytes: Uint8Array, source: string): VisionModel {
  return visionModel(checkPacked(packedModel, bytes, source).parameters);
}

/** The hash of the model in the package. */
export const SHIPPED_MODEL_HASH = '15b4f64bce54b5a1c76fb3e08f82e148404f903190b6519426d8d3bc0be920ef';
