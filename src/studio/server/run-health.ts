import { recordWith } from '../../operations/own-code.js';
import { requireEngine } from '../../recipe/engine.js';
import type { RunFolder } from '../../runs/run-folder.js';
import type { RunStatus } from '../protocol.js';
import { refuseModule } from './no-code.js';

/** What keeps a run from going on in the studio. */
export interface Health {
  /** What is wrong with its files. */
  damage?: string;
  /** What it needs that the studio lacks: its own code, or another engine. */
  obstacle?: string;
  lost: RunStatus['lost'];
}

function refusalOf(check: () => Promise<unknown>): Promise<string | undefined> {
  return check().then(
    () => undefined,
    ({ message }: Error) => message,
  );
}

/** Makes the checks that `evolve` would make, and writes nothing. */
export async function healthOf(run: RunFolder): Promise<Health> {
  const damage = await refusalOf(() => run.requireIntact().then(() => run.visionModel()));
  const obstacle = await refusalOf(async () => {
    refuseModule(run.settings);
    requireEngine(run.engine, run.folder);
    await recordWith(run, {});
  });
  const paintings = await run.lostPaintings();
  const isLost = (generation: number, index: number): boolean =>
    paintings.some((painting) => painting[0] === generation && painting[1] === index);
  const lost = {
    generations: paintings.filter(([, which]) => which === 'best').map(([generation]) => generation),
    cells: run.elites.filter(({ generation, index }) => isLost(generation, index)).map(({ cell }) => cell),
  };
  return { damage, obstacle, lost };
}
