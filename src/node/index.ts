// What needs files or threads.
export { openArtwork, render } from '../operations/artworks.js';
export { readPhoto } from '../files/colour-files.js';
export { type ExportOptions, exportArtwork } from '../exports/export.js';
export { findImages } from '../operations/find-images.js';
export type { Row } from '../operations/measure-file.js';
export { type MeasureOptions, measureFiles } from '../operations/measure-files.js';
export { writeReport } from '../report/write.js';
export { RunFolder } from '../runs/run-folder.js';
export { type RunOptions, evolve } from '../operations/evolve.js';
export { readVisionModel, supplies } from '../files/supplies.js';
export { loadPlugin } from '../files/plugin-files.js';
