// What needs files or threads.
export { openArtwork, render } from './artworks.js';
export { readPhoto } from './crab-files.js';
export { type ExportOptions, exportArtwork } from './exports/export.js';
export { RunFolder } from './run-folder.js';
export { type RunOptions, evolve } from './run.js';
export { readVisionModel, supplies } from './supplies.js';
