import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { log } from './functions.js';

/** Seeded random numbers that are the same in every JavaScript engine. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(state: readonly number[]) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** A stream named by a seed and a purpose, such as `(seed, 'sample', generation)`. Streams are independent. */
  static of(...name: (number | string)[]): Random {
    return new Random([...new Int32Array(sha256(utf8ToBytes(name.join('/'))).buffer, 0, 4)]);
  }

  get state(): readonly number[] {
    return this.generator.getState();
  }

  uniform(least: number = 0, most: number = 1): number {
    return least + (most - least) * uniformFloat64(this.generator);
  }

  /** Both ends are included. */
  integer(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  /** Two independent standard normal draws, by Marsaglia's polar method. */
  normalPair(): [number, number] {
    for (;;) {
      const u = this.generator.next() / 2147483648;
      const v = this.generator.next() / 2147483648;
      const square = u * u + v * v;
      if (square >= 1 || square === 0) continue;
      const scale = Math.sqrt((-2 * log(square)) / square);
      return [u * scale, v * scale];
    }
  }

  normal(mean: number = 0, deviation: number = 1): number {
    return mean + deviation * this.normalPair()[0];
  }

  pick<T>(items: readonly T[]): T {
    return items[this.integer(0, items.length - 1)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
