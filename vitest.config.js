import { defineConfig } from 'vitest/config';

const test = { setupFiles: ['tests/setup.ts'], testTimeout: 600_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { ...test, name: 'code', include: ['tests/**/*.test.ts'], exclude: ['tests/install/**'] } },
      { test: { ...test, name: 'install', include: ['tests/install/*.test.ts'] } },
    ],
  },
});
