import { type Artwork, draw } from '../recipe/draw.js';
import { requireEngine } from '../recipe/engine.js';
import { type Recipe, checkRecipe } from '../recipe/recipe.js';
import { InputError } from '../settings/errors.js';
import { type ExportOptions, checkExport, exportArtwork } from './exports/export.js';
import type { Layout } from './exports/layout.js';
import { readPngStamp } from './exports/png.js';
import { fingerprint } from './exports/stamp.js';
import { readSvgStamp } from './exports/svg.js';
import { extensionOf, isFolder, readJson, writeJson } from './files.js';
import { RunFolder } from './run-folder.js';
import { modelFilesNear, supplies } from './supplies.js';

export interface OpenOptions {
  /** For a run: this generation's best, in place of the best of all. */
  generation?: number;
  /** For a run with a map of styles: this cell's best. */
  cell?: [across: number, up: number];
  /** The file of a vision model that a recipe may need. */
  visionModel?: string;
}

const STAMP_READERS = new Map([
  ['png', readPngStamp],
  ['svg', readSvgStamp],
]);

async function drawAt(path: string, recipe: Recipe, visionModel?: string): Promise<Artwork> {
  requireEngine(recipe.engine, path);
  return { recipe, drawing: await draw(recipe, supplies(visionModel ? [visionModel] : modelFilesNear(path))) };
}

async function readPicture(path: string): ReturnType<typeof readPngStamp> {
  const readStamp = STAMP_READERS.get(extensionOf(path));
  if (!readStamp) {
    throw new InputError(`${path} is not a run folder, a .json recipe, or a .png or .svg that carries one.`);
  }
  return readStamp(path);
}

/** The recipe in a JSON file, or in a PNG or SVG that Bowerbird made, edited since or not. Nothing is drawn. */
export async function readRecipe(path: string): Promise<Recipe> {
  return checkRecipe(
    extensionOf(path) === 'json' ? await readJson(path) : (await readPicture(path)).stamp.recipe,
    path,
  );
}

/** The artwork of a run folder, a recipe, or a PNG or SVG that Bowerbird made. A picture also gives its layout. */
export async function openArtwork(
  path: string,
  { generation, cell, visionModel }: OpenOptions = {},
): Promise<Artwork & { layout?: Layout }> {
  if (cell && generation !== undefined) {
    throw new InputError('A generation and a cell are both given, but only one can be.');
  }
  if (isFolder(path)) {
    const run = await RunFolder.open(path);
    return cell ? run.elite(cell) : run.painting(generation);
  }
  if (cell ?? generation !== undefined) {
    throw new InputError(
      `${path} is not a run folder, so it has no ${cell ? `cell ${cell.join()}` : `generation ${generation}`}.`,
    );
  }
  if (extensionOf(path) === 'json') return drawAt(path, await readRecipe(path), visionModel);

  const { stamp, content } = await readPicture(path);
  if (content !== stamp.content) {
    throw new InputError(
      `${path} was edited after its export, so it cannot be made again exactly; render it to a .json file for the recipe of the original.`,
    );
  }
  const artwork = await drawAt(path, checkRecipe(stamp.recipe, path), visionModel);
  if (fingerprint(artwork.drawing) !== stamp.drawing) {
    throw new InputError(`${path} cannot be made again exactly: its recipe now gives other marks.`);
  }
  return { ...artwork, layout: stamp.layout };
}

/** Exports what `openArtwork` opens. */
export async function render(
  input: string,
  output: string,
  { generation, cell, visionModel, ...options }: OpenOptions & ExportOptions = {},
): Promise<void> {
  checkExport(output, options);
  if (extensionOf(output) === 'json' && !isFolder(input) && generation === undefined && !cell) {
    return writeJson(output, await readRecipe(input));
  }
  await exportArtwork(await openArtwork(input, { generation, cell, visionModel }), output, options);
}
