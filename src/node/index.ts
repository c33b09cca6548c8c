// What needs files or threads.
export { openArtwork, render } from './artworks.js';
export { readPhoto } from './crab-files.js';
export { type ExportOptions, exportArtwork } from './exports/export.js';
export { findImages } from './find-images.js';
export type { Row } from './measure-file.js';
export { type MeasureOptions, measureFiles } from './measure-files.js';
export { writeReport } from './report/write.js';
export { RunFolder } from './run-folder.js';
export { type RunOptions, evolve } from './run.js';
export { readVisionModel, supplies } from './supplies.js';
