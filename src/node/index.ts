// What needs files or threads.
export { openArtwork } from './artworks.js';
export { exportArtwork } from './exports.js';
export { RunFolder } from './run-folder.js';
export { type RunOptions, evolve } from './run.js';
export { readVisionModel, supplies } from './supplies.js';
