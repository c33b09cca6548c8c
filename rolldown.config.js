// The programs that start often: the CLI, a thread of the pool, and the studio's runner. As bundles they start in
// about half the time, since Node need not find and read hundreds of modules.
import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { main: 'src/cli/main.ts', thread: 'src/node/tasks.ts', runner: 'src/studio/server/runner.ts' },
  platform: 'node',
  // These find files of their own, or load only on demand.
  external: ['sharp', 'piscina', 'bullmq', 'ioredis', /^@babylonjs\/havok/],
  resolve: { mainFields: ['module', 'main'] },
  output: { dir: 'dist/cli', cleanDir: true },
});
