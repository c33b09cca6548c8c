// What needs files or threads.
export { openArtwork, render } from '../operations/artworks.js';
export { readPhoto } from '../files/colour-files.js';
export { type ExportOptions, exportArtwork } from '../exports/export.js';
export { findImages } from '../operations/find-images.js';
export type { Row } from '../operations/measure-file.js';
export { type MeasureOptions, measureFiles } from '../operations/measure-files.js';
export { type RatedFile, ratedInFolders, ratedInTable } from '../operations/rated-files.js';
export { type TasteOptions, learnFromFiles } from '../operations/taste.js';
export { type BreedOptions, Family, type FamilyOptions } from '../operations/family.js';
export type { Newborn } from '../operations/paint-brood.js';
export type { Brood, FamilyRecord, Member } from '../runs/family-record.js';
export { readTaste } from '../files/taste-file.js';
export { writeReport } from '../report/write.js';
export { RunFolder } from '../runs/run-folder.js';
export { type RunOptions, evolve } from '../operations/evolve.js';
export { readVisionModel, supplies } from '../files/supplies.js';
export { loadPlugin } from '../files/plugin-files.js';

// Types that those above mention.
export type { OpenedArtwork } from '../exports/export.js';
export type { FilmSettings, FilmedArtwork } from '../exports/frames.js';
export type { Layout } from '../exports/layout.js';
export type { ExportSettings } from '../exports/settings.js';
export type { SvgSettings } from '../exports/svg.js';
export type { Plotter, Stamp } from '../exports/stamp.js';
export type { OpenOptions } from '../operations/artworks.js';
export type { ObjectiveCode } from '../operations/own-code.js';
export type { Checkpoint } from '../runs/checkpoints.js';
export type { Kept, PaintingName } from '../runs/kept-paintings.js';
export type { RunSettings, CreateOptions } from '../runs/run-folder.js';
export type { Usual } from '../runs/usual-record.js';
export type { RunRecord } from '../runs/run-record.js';
export type { EvaluatorOptions } from '../workers/evaluators.js';
