import { fromHex } from '../../drawing/colour.js';
import type { Colour } from '../../drawing/drawing.js';

/** An ink action is averaged over about this long, or the tremor of the gait would make confetti of every painting. */
const SETTLING_SECONDS = 2;

/**
 * A function that gives a brush's ink from its ink action, to be called once a tick. The palette is a dial, on which brush
 * number `brush` starts at the colour of that number. The action turns the dial, twice around at most either way.
 */
export function inkwell(palette: string[], brush: number, tickRate: number): (action: number) => Colour {
  const colours = palette.map(fromHex);
  const { length } = colours;
  let turn = 0;
  return (action) => {
    turn += (action - turn) / (SETTLING_SECONDS * tickRate);
    return colours[(brush + Math.round(2 * length * (1 + turn))) % length];
  };
}
