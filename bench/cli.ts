import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A folder that lasts as long as the benchmark. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'bowerbird-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

/** Runs the built CLI in the scratch folder, and returns its peak resident memory in MB. */
export function bowerbird(words: string): number {
  const probe = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const command = [process.execPath, '--import', probe, resolve('dist/cli/main.js'), ...words.split(' ')];
  // A process inherits the peak of the one that forks it, so a small shell does the forking.
  const output = execFileSync('sh', ['-c', '"$@" && true', 'sh', ...command], {
    cwd: SCRATCH,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
  });
  return Number(output.trim().split('\n').at(-1)) / 1024;
}
