import { defineConfig } from 'vite';
import { licences } from '../../../scripts/licences.js';

// Vite's own `build.license` sees neither the workers, which hold the physics, nor the font.
const notices = licences(['@fontsource-variable/inter']);

export default defineConfig({
  logLevel: 'warn',
  plugins: [notices.gather(), notices.write],
  worker: { format: 'es', plugins: () => [notices.gather()] },
  build: { outDir: '../../../dist/studio', emptyOutDir: true, chunkSizeWarningLimit: 1000 },
});
