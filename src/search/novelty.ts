// The reward for novelty that the creature paper proposes, after Lehman and Stanley.
import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { mean } from '../math/functions.js';
import { Random } from '../math/random.js';
import { checkPacked } from '../settings/check.js';
import { packedArray } from '../settings/fields.js';
import { type Ranker, rewarded } from './search.js';

const NEIGHBOURS = 15;
/** So many solutions of each generation are remembered, and at most so many in all. */
const MEMORY = { aGeneration: 4, most: 1024 };
const memorySchema = z.array(packedArray(Float64Array));

/** A vector of length 1 that stands for a result. One that has none is not novel. */
type Features = Float64Array | undefined;

function distance(a: Float64Array, b: Float64Array): number {
  let similarity = 0;
  for (let i = 0; i < a.length; i++) similarity += a[i] * b[i];
  return Math.max(0, 1 - similarity);
}

/** Each vector's mean distance to its nearest neighbours among the others and those remembered. Distance is one minus the cosine. */
export function novelties(vectors: Features[], remembered: Float64Array[]): number[] {
  const known = [...remembered, ...vectors.filter((vector) => vector !== undefined)];
  return vectors.map((vector) => {
    if (!vector || known.length === 1) return 0;
    const distances = known.filter((other) => other !== vector).map((other) => distance(vector, other));
    return mean(distances.sort((a, b) => a - b).slice(0, NEIGHBOURS));
  });
}

/** Rewards novelty, by `weight`. */
export function noveltyRanker<Result>(
  featuresOf: (result: Result) => Features,
  weight: number,
  seed: number,
  saved?: Uint8Array,
): Ranker<Result> {
  let remembered: Float64Array[] = saved ? checkPacked(memorySchema, saved, 'The saved memory') : [];
  let rewards: number[] = [];
  return {
    rank(values, results, _, generation) {
      const vectors = results.map(featuresOf);
      rewards = novelties(vectors, remembered);
      const shuffled = Random.of(seed, 'novelty', generation).shuffled(vectors.filter((each) => each !== undefined));
      remembered = [...remembered, ...shuffled.slice(0, MEMORY.aGeneration)].slice(-MEMORY.most);
      return rewarded(values, weight, rewards);
    },
    remarks: () => rewards.map((novelty) => ({ novelty })),
    save: () => encode(remembered),
  };
}
