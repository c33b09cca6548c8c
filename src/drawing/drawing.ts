import { InputError } from '../settings/errors.js';

/** 0xRRGGBBAA, in sRGB. */
export type Colour = number;

export const BLACK: Colour = 0x000000ff;
export const WHITE: Colour = 0xffffffff;
export const MOST_MARKS = 20_000_000;

/** Round marks in the order they were made. The arrays have one length. */
export interface Marks {
  x: Float32Array;
  y: Float32Array;
  radius: Float32Array;
  colour: Uint32Array;
  /** Marks of one unbroken trace of a brush, or of one trench, share a number. Drawings of format 1 lack it, and `time`. */
  stroke?: Uint32Array;
  /** In seconds, and never less than the mark's before. */
  time?: Float32Array;
}

/** A rectangle in a drawing's own units. y grows downward. */
export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The mouth of a burrow. It is no mark, and only some media show it. */
export interface Hole {
  x: number;
  y: number;
  radius: number;
  /** The index of its burrow's first pellet. */
  mark: number;
}

/** Marks on an opaque background, with no resolution of their own. */
export interface Drawing {
  bounds: Bounds;
  background: Colour;
  /** Where marks overlap: with `darken` the darker wins, like ink; with `over` the later does, like pellets. */
  blend: 'darken' | 'over';
  marks: Marks;
  /** The artist's colours, if the marks' are those or lie between them. */
  palette?: Colour[];
  /** In the order of their marks. */
  holes?: Hole[];
}

function blankMarks(length: number): Required<Marks> {
  return {
    x: new Float32Array(length),
    y: new Float32Array(length),
    radius: new Float32Array(length),
    colour: new Uint32Array(length),
    stroke: new Uint32Array(length),
    time: new Float32Array(length),
  };
}

/** Marks `from` up to `to`, sharing their memory with the original. */
export function sliceMarks({ x, y, radius, colour, stroke, time }: Marks, from: number, to: number): Marks {
  return {
    x: x.subarray(from, to),
    y: y.subarray(from, to),
    radius: radius.subarray(from, to),
    colour: colour.subarray(from, to),
    stroke: stroke?.subarray(from, to),
    time: time?.subarray(from, to),
  };
}

/** Marks that are still being made. */
export class MarkList {
  length: number = 0;
  private store: Required<Marks>;

  /** With room for the marks to come, it need not copy them as it grows. */
  constructor(room: number = 4096) {
    this.store = blankMarks(Math.min(room, MOST_MARKS));
  }

  /** The marks so far. */
  get marks(): Marks {
    return sliceMarks(this.store, 0, this.length);
  }

  /** By default a mark is a stroke of its own, and takes a second. */
  add(
    x: number,
    y: number,
    radius: number,
    colour: Colour,
    stroke: number = this.length,
    time: number = this.length,
  ): void {
    if (this.length === this.store.x.length) this.grow();
    const { store } = this;
    store.x[this.length] = x;
    store.y[this.length] = y;
    store.radius[this.length] = radius;
    store.stroke[this.length] = stroke;
    store.time[this.length] = time;
    store.colour[this.length++] = colour;
  }

  private grow(): void {
    if (this.length >= MOST_MARKS) throw new InputError('The drawing has over 20 million marks, which is the limit.');
    const larger = blankMarks(Math.min(this.length * 2, MOST_MARKS));
    for (const key of ['x', 'y', 'radius', 'colour', 'stroke', 'time'] as const) larger[key].set(this.store[key]);
    this.store = larger;
  }
}
