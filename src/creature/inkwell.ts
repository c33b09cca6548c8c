import { fromHex } from '../drawing/colour.js';
import type { Colour } from '../drawing/drawing.js';
import type { Channel } from './controller.js';

/** An ink output is averaged over about this long, or the tremor of the gait would make confetti of every painting. */
const SETTLING_SECONDS = 2;

/**
 * A function that gives a brush's ink, to be called once a tick. The palette is a dial, on which brush number `brush`
 * starts at the colour of that number. Its output turns the dial, twice around at most either way.
 */
export function inkwell(palette: string[], brush: number, output: Channel, tickRate: number): () => Colour {
  const colours = palette.map(fromHex);
  const { length } = colours;
  let turn = 0;
  return () => {
    turn += (output() - turn) / (SETTLING_SECONDS * tickRate);
    return colours[(brush + Math.round(2 * length * (1 + turn))) % length];
  };
}
