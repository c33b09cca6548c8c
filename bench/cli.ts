import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const MAIN = resolve('dist/cli/main.js');
/** A folder that lasts as long as the benchmark. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'bowerbird-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

/** Runs the built CLI in the scratch folder, and returns its peak resident memory in MB, and its times in milliseconds. */
export function bowerbird(words: string): { memory: number; cpu: number; elapsed: number } {
  const probe = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';
  const command = [process.execPath, '--import', probe, MAIN, ...words.split(' ')];
  const start = performance.now();
  // A process inherits the peak of the one that forks it, so a small shell does the forking.
  const output = execFileSync('sh', ['-c', '"$@" && true', 'sh', ...command], {
    cwd: SCRATCH,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
  });
  const usage: NodeJS.ResourceUsage = JSON.parse(output.trim().split('\n').at(-1)!);
  return {
    memory: usage.maxRSS / 1024,
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    elapsed: performance.now() - start,
  };
}

/** Starts a command that stays, and waits for its first words on a stream. */
export async function serving(
  words: string,
  stream: 'stdout' | 'stderr',
): Promise<{ said: string; stop: () => Promise<unknown> }> {
  const child: ChildProcess = spawn(process.execPath, [MAIN, ...words.split(' ')], { cwd: SCRATCH });
  const said = String(await once(child[stream]!, 'data')).trim();
  return { said, stop: () => (child.kill('SIGINT'), once(child, 'exit')) };
}
