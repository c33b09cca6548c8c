// The reward for novelty that the creature paper proposes, after Lehman and Stanley.
import type { Drawing } from '../drawing/drawing.js';
import { mean } from '../math/functions.js';
import type { Random } from '../math/random.js';
import { inkMap } from './diversity.js';

const NEIGHBOURS = 15;
/** So many paintings of each generation are remembered, and at most so many in all. */
const MEMORY = { aGeneration: 4, most: 1024 };

function distance(a: Float64Array, b: Float64Array): number {
  let similarity = 0;
  for (let i = 0; i < a.length; i++) similarity += a[i] * b[i];
  return Math.max(0, 1 - similarity);
}

/**
 * Each painting's mean distance, from 0 to 1, to its nearest neighbours among the others and those remembered, and what is
 * remembered afterwards. Distance is one minus the cosine similarity of two ink maps. A bare canvas is not novel.
 */
export function judgeNovelty(
  drawings: Drawing[],
  remembered: Float64Array[],
  random: Random,
): { novelties: number[]; remembered: Float64Array[] } {
  const maps = drawings.map(inkMap);
  const inked = maps.filter((map) => map !== undefined);
  const novelties = maps.map((map) => {
    const others = [...remembered, ...inked.filter((other) => other !== map)];
    if (!map || others.length === 0) return 0;
    return mean(
      others
        .map((other) => distance(map, other))
        .sort((a, b) => a - b)
        .slice(0, NEIGHBOURS),
    );
  });
  return {
    novelties,
    remembered: [...remembered, ...random.shuffled(inked).slice(0, MEMORY.aGeneration)].slice(-MEMORY.most),
  };
}
