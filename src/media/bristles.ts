import { chance } from './chance.js';

const SIDE = 128;

/** Smooth noise of about unit deviation, to be read across a stroke and along it. It repeats every 128. */
export class Bristles {
  private readonly values: Float32Array;

  constructor(seed: number) {
    this.values = Float32Array.from(
      { length: SIDE * SIDE },
      (_, i) => 3.2 * (chance(seed, i, 0) + chance(seed, i, 1) - 1),
    );
  }

  /** Both must be positive. */
  at(across: number, along: number): number {
    const { values } = this;
    const column = across | 0;
    const row = along | 0;
    const x = across - column;
    const left = column & (SIDE - 1);
    const right = (column + 1) & (SIDE - 1);
    const upper = SIDE * (row & (SIDE - 1));
    const lower = SIDE * ((row + 1) & (SIDE - 1));
    const share = x * x * (3 - 2 * x);
    const above = values[upper + left] + share * (values[upper + right] - values[upper + left]);
    const below = values[lower + left] + share * (values[lower + right] - values[lower + left]);
    return above + (along - row) * (below - above);
  }
}
