import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: '../../../dist/studio',
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licences.md' },
  },
});
