// A run's paintings, as its page shows them.
import { gridOf } from '../../../evolution/settings.js';
import { placeOf } from '../../../search/grid.js';
import type { RunDetail, RunStatus } from '../../protocol.js';
import type { Query } from '../place.js';
import { address } from '../server.js';

/** A run that could be read. */
export type OpenRun = RunDetail & { status: RunStatus };

export interface ShownPainting {
  /** Which it is, as `render` is told and as the URL holds it. */
  which: { generation: string } | { cell: string };
  title: string;
  objective: number | null;
  /** Its files are gone. */
  isLost: boolean;
}

/** The best painting of a generation. */
export function bestOf({ lost }: RunStatus, { generation, objective }: NonNullable<RunStatus['best']>): ShownPainting {
  return {
    which: { generation: String(generation) },
    title: `Generation ${generation}`,
    objective,
    isLost: lost.generations.includes(generation),
  };
}

/** The best painting of each generation, oldest first. */
export function generationsOf({ generations, status }: OpenRun): ShownPainting[] {
  return generations.map(({ generation, best_objective: objective }) => bestOf(status, { generation, objective }));
}

/** The best painting of each cell, by the cell's number. */
export function stylesOf({ elites, status }: OpenRun): Map<number, ShownPainting> {
  const grid = gridOf(status.settings);
  if (!grid) return new Map();
  return new Map(
    elites.map(({ cell, objective }) => {
      const place = placeOf(grid, cell).join();
      const isLost = status.lost.cells.includes(cell);
      return [cell, { which: { cell: place }, title: `Cell ${place}`, objective, isLost }];
    }),
  );
}

/** The painting that a query names, or else the run's best, if it has one. */
export function pickedIn(run: OpenRun, { generation, cell }: Query): ShownPainting | undefined {
  const named = [...stylesOf(run).values(), ...generationsOf(run)].find(({ which }) =>
    'cell' in which ? which.cell === cell : which.generation === generation,
  );
  return named ?? (run.status.best && bestOf(run.status, run.status.best));
}

/** The objective is in the address so that a painting which takes another's place is fetched anew. */
export function thumbnailOf(run: string, { which, objective }: ShownPainting): string {
  return address('/api/painting.webp', { run, ...which, objective: String(objective) });
}
