import { execFileSync } from 'node:child_process';
import { MAIN } from './cli.js';
import { milliseconds, report, time } from './timing.js';

const startWith = (...words: string[]): Promise<number> => time(() => execFileSync(process.execPath, words), 7);
const bare = await startWith('-e', '0');
for (const command of ['', 'evolve', 'crabs', 'measure', 'studio', 'worker']) {
  const help = await startWith(MAIN, ...`${command} --help`.trim().split(' '));
  report(
    `${command} --help / (twice a bare node + 100 ms)`.trim(),
    help / (2 * bare + 100),
    ['at most', 1],
    milliseconds(help, bare),
  );
}
