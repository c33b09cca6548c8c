import { chmodSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig } from 'rolldown';
import { licences } from './scripts/licences.js';

const HAVOK = createRequire(import.meta.url).resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm');
const VISION = 'assets/vision.msgpack';
const [inCli, inBrowser, inPlayer] = [licences(), licences(), licences()];

export default defineConfig([
  // The programs that start often: the CLI, a thread of the pool, and the studio's runner and exporter. As bundles they start
  // sooner, since Node need not find and read hundreds of modules.
  {
    input: {
      main: 'src/cli/main.ts',
      thread: 'src/operations/thread.ts',
      runner: 'src/studio/server/runner.ts',
      exporter: 'src/studio/server/exporter.ts',
    },
    platform: 'node',
    // These find files of their own, or load only on demand.
    external: ['sharp', 'piscina', 'bullmq', 'ioredis', 'heic-decode', /^@babylonjs\/havok/],
    resolve: { mainFields: ['module', 'main'] },
    output: { dir: 'dist/cli', cleanDir: true },
    // npm makes a command executable only when it first links it, so `npx bowerbird` would fail after the next build.
    plugins: [
      inCli.gather(),
      inCli.write,
      { name: 'executable', writeBundle: () => chmodSync('dist/cli/main.js', 0o755) },
    ],
  },
  // The core for a page with no bundler. The folder holds all that it fetches, so a site needs no other file.
  {
    input: { bowerbird: 'src/index.ts' },
    platform: 'browser',
    output: { dir: 'dist/browser', cleanDir: true, minify: true },
    plugins: [
      inBrowser.gather(),
      inBrowser.write,
      {
        name: 'supplies',
        transform: {
          filter: { id: /web-supplies\.ts$/ },
          handler: (code) => code.replace(`../../${VISION}`, './vision.msgpack'),
        },
        generateBundle() {
          this.emitFile({ type: 'asset', fileName: 'HavokPhysics.wasm', source: readFileSync(HAVOK) });
          this.emitFile({ type: 'asset', fileName: 'vision.msgpack', source: readFileSync(VISION) });
        },
      },
    ],
  },
  // The script that every exported web page holds.
  {
    input: { player: 'src/player/main.ts' },
    platform: 'browser',
    output: { dir: 'dist/player', cleanDir: true, minify: true, format: 'iife', comments: false },
    plugins: [inPlayer.gather(), inPlayer.write],
  },
]);
