// The two numbers by which paintings are told apart, and the map of cells that they span.
import { range } from 'd3-array';
import * as z from 'zod';
import { CANVAS_SIDE } from '../creature/arena.js';
import { LARGEST_RADIUS } from '../creature/nibs.js';
import type { Scores } from '../critic/measure.js';
import { MEASURE_OF_SCORE, tidyName } from '../critic/measures.js';
import type { Marks } from '../drawing/drawing.js';
import { clamp, sum } from '../math/functions.js';
import { listOf } from '../settings/errors.js';

/** The ink's mean distance from the centre, where 1 is the middle of an edge. */
function spread({ x, y, radius }: Marks): number | null {
  const areas = Array.from(radius, (each) => each * each);
  const moment = sum(areas.map((area, i) => area * Math.sqrt(x[i] * x[i] + y[i] * y[i])));
  return sum(areas) > 0 ? moment / sum(areas) / (CANVAS_SIDE / 2) : null;
}

/** Descriptors that are read from the marks. Any of the critic's scores can be one too. */
export const HABITS: Record<string, (marks: Marks) => number | null> = {
  spread,
  /** The mean radius of the dabs, where 1 is the paper's largest. */
  dab_size: ({ radius }) => (radius.length > 0 ? sum(radius) / radius.length / LARGEST_RADIUS : null),
};

/** Where creatures' paintings mostly lie. Any other descriptor needs its range given. */
const RANGES: Record<string, [least: number, most: number]> = {
  spread: [0.2, 1],
  dab_size: [0, 1],
  coverage: [0, 0.6],
  symmetry: [-0.3, 0.6],
  balance: [0, 80],
  dimension: [1, 2],
  colourfulness: [0, 150],
};

export const USUAL_DESCRIPTORS = 'spread,dab_size';

export interface Axis {
  name: string;
  least: number;
  most: number;
}

/** A square of cells, `side` along each axis. A value past an axis's end counts as at that end. */
export interface Grid {
  axes: Axis[];
  side: number;
}

export function isDescriptor(name: string): boolean {
  return Object.hasOwn(HABITS, name) || Object.hasOwn(MEASURE_OF_SCORE, name);
}

/** Reads `coverage,symmetry` or `coverage=0..0.4,gcf=2..14`. */
export function readAxes(text: string): Axis[] {
  const axes = text.split(',').map((part) => {
    const [typed, ends] = part.split('=');
    const name = tidyName(typed);
    const [least, most] = ends?.split('..').map(parseFloat) ?? (Object.hasOwn(RANGES, name) ? RANGES[name] : []);
    return { name, least, most };
  });
  const isSound = ({ name, least, most }: Axis): boolean =>
    isDescriptor(name) && least < most && Number.isFinite(most - least);
  return axes.length === 2 && axes[0].name !== axes[1].name && axes.every(isSound) ? axes : [];
}

export const DESCRIPTOR_FORMS = `two of ${listOf(Object.keys(RANGES))}, or of any score with its range, such as coverage,gcf=2..14`;

export const descriptorsSchema: z.ZodString = z
  .string()
  .refine((text) => readAxes(text).length > 0, { error: DESCRIPTOR_FORMS });

/** A cell as people name it: its steps along each axis, from 0, such as `3,7`. */
export const cellSchema: z.ZodType<[across: number, up: number], string> = z
  .string()
  .regex(/^\s*\d+\s*,\s*\d+\s*$/, { error: 'two whole numbers, such as 3,7' })
  .transform((text) => text.split(',').map(Number) as [number, number]);

/** The cell of a painting with these scores, counted along the first axis and then the second. */
export function cellOf({ axes, side }: Grid, scores: Scores): number | undefined {
  if (axes.some(({ name }) => scores[name] === null)) return undefined;
  const [across, up] = axes.map(({ name, least, most }) =>
    clamp(Math.floor((side * (Number(scores[name]) - least)) / (most - least)), 0, side - 1),
  );
  return up * side + across;
}

/** A cell's steps along the first axis and the second. */
export function placeOf({ side }: Grid, cell: number): [across: number, up: number] {
  return [cell % side, Math.floor(cell / side)];
}

/** The smallest rectangle of a grid that holds some cells: its rows from the top down, and the range of each axis in words. */
export function mapAround(grid: Grid, cells: number[]): { rows: number[][]; captions: string[] } {
  const [across, up] = [0, 1].map((axis) => {
    const steps = cells.map((cell) => placeOf(grid, cell)[axis]);
    return range(Math.min(...steps), Math.max(...steps) + 1);
  });
  const captions = [across, up].map((steps, axis) => {
    const { name, least, most } = grid.axes[axis];
    const edge = (step: number): number => Number((least + ((most - least) * step) / grid.side).toPrecision(3));
    return `${name.replaceAll('_', ' ')}, from ${edge(steps[0])} to ${edge(steps[0] + steps.length)}`;
  });
  return { rows: up.toReversed().map((row) => across.map((column) => row * grid.side + column)), captions };
}
