import { spawnSync } from 'node:child_process';

/** Whether a program is on the PATH. In CI its absence is a failure. */
export function hasProgram(name) {
  if (!spawnSync('which', [name]).status) return true;
  if (process.env.CI) throw new Error(`${name} is not installed, and CI must not skip its tests.`);
  console.warn(`Skipping the tests that need ${name}: it is not on the PATH.`);
  return false;
}
