// Times one job through each interface that offers it.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { crabRecipe, evaluate } from '../src/index.js';
import { RunFolder, type RunSettings, evolve, supplies } from '../src/node/index.js';
import { flagFor } from '../src/settings/describe.js';
import { logIn } from '../tests/support/login.js';
import { timeInPhysics } from './baselines.js';
import { SCRATCH, bowerbird, serving } from './cli.js';
import { timeOnce } from './timing.js';

export type Call = (path: string, body?: BodyInit) => Promise<Buffer>;

/** A studio that has made one export, as it is long-lived, and so warm when a user comes to it. */
export async function warmStudio(): Promise<{ call: Call } & AsyncDisposable> {
  const studio = await serving('studio --port 0', 'stdout');
  const { url, cookie } = await logIn(studio.said);
  const call: Call = async (path, body) => {
    const response = await fetch(url + path, { headers: { cookie }, method: body ? 'POST' : 'GET', body });
    if (!response.ok) throw new Error(await response.text());
    return Buffer.from(await response.arrayBuffer());
  };
  await call('/api/export', JSON.stringify({ recipe: crabRecipe({ seed: 1 }), format: 'png', settings: { size: 64 } }));
  return { call, [Symbol.asyncDispose]: async () => void (await studio.stop()) };
}

export function flagsOf(settings: object): string {
  return Object.entries(settings)
    .map(([key, value]) => (value === true ? flagFor(key) : `${flagFor(key)} ${value}`))
    .join(' ');
}

interface Ways {
  library: () => unknown;
  /** The command's words. */
  cli: string;
  studio?: () => unknown;
}

/** Prints each way's time over the baseline's, and the command's peak memory. */
export async function compare(what: string, baseline: number, { library, cli, studio }: Ways): Promise<void> {
  const figure = (spent: number): string => `${(spent / baseline).toPrecision(3)} (${spent.toFixed(0)} ms)`;
  const figures = [`library ${figure(await timeOnce(library))}`];
  const { elapsed, memory } = bowerbird(cli);
  figures.push(`CLI ${figure(elapsed)} in ${memory.toFixed(0)} MB`);
  if (studio) figures.push(`studio ${figure(await timeOnce(studio))}`);
  console.log(`       ${what} (${baseline.toFixed(0)} ms): ${figures.join(', ')}`);
}

let runs = 0;

/** A whole run, with its retest and report, over the physics of its generations on all cores. */
export async function compareRun(what: string, given: RunSettings, call: Call): Promise<void> {
  const create = (): Promise<RunFolder> => RunFolder.create(join(SCRATCH, `run-${runs++}`), given);
  const alone = await create();
  const physics = await timeInPhysics(() =>
    evolve(alone, { report: false, evaluator: (job) => evaluate(job, supplies()) }),
  );
  await compare(`${what} / their physics on all cores`, physics / availableParallelism(), {
    library: async () => evolve(await create()),
    cli: `evolve ${flagsOf(given)}`,
    async studio() {
      const name = `studio-${runs++}`;
      await call('/api/runs', JSON.stringify({ name, settings: alone.settings }));
      while (!String(await call(`/api/run?run=${name}`)).includes('"finished"')) await sleep(100);
    },
  });
}
