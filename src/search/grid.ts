// The map of cells that two descriptors span.
import { range } from 'd3-array';
import { clamp } from '../math/functions.js';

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

/** The cell of a solution with these scores, counted along the first axis and then the second. */
export function cellOf({ axes, side }: Grid, scores: Record<string, number | null>): number | undefined {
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
