import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** The tests start the CLI some hundreds of times. */
const env = { NODE_COMPILE_CACHE: `${import.meta.dirname}/node_modules/.cache/node` };
const test = { setupFiles: ['tests/setup.ts'], testTimeout: 600_000, hookTimeout: 600_000, env };

export default defineConfig({
  test: {
    // Some tests only wait, as for a lock to lapse.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: { ...test, name: 'code', isolate: false, include: ['tests/**/*.test.ts'], exclude: ['tests/install/**'] },
      },
      { test: { ...test, name: 'install', include: ['tests/install/*.test.ts'] } },
    ],
  },
});
