/** A number from 0 to 1 that depends only on three whole numbers. It is much quicker than a stream of its own for each trace. */
export function chance(seed: number, thing: number, purpose: number): number {
  let mixed = Math.imul(seed, 0x1b873593) ^ Math.imul(thing, 0x27d4eb2d) ^ Math.imul(purpose, 0x165667b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 0x100000000;
}
