import { gridOf } from '../evolution/settings.js';
import { type Artwork, draw } from '../recipe/draw.js';
import { requireEngine } from '../recipe/engine.js';
import { hashOf } from '../recipe/hash.js';
import { missingPicture, pictureOf, withPicture } from '../recipe/picture.js';
import { type Recipe, checkRecipe } from '../recipe/recipe.js';
import { placeOf } from '../search/grid.js';
import { InputError } from '../settings/errors.js';
import { readPhoto } from '../files/colour-files.js';
import {
  type ExportOptions,
  type OpenedArtwork,
  checkExport,
  exportArtwork,
  exportedRecipe,
} from '../exports/export.js';
import { fingerprint } from '../exports/stamp.js';
import { readStamped } from '../exports/stamped-files.js';
import { extensionOf, isFolder, readJson, writeJson } from '../files/files.js';
import { RunFolder } from '../runs/run-folder.js';
import { modelFilesNear, supplies } from '../files/supplies.js';

export interface OpenOptions {
  /** For a run: this generation's best, in place of the best of all. */
  generation?: number;
  /** For a run with a map of styles: this cell's best. */
  cell?: [across: number, up: number];
  /** The file of a vision model that a recipe may need. */
  visionModel?: string;
  /** For an export that holds only its photo's hash: the photo's file, or a recipe or export that holds the photo. */
  picture?: string;
}

function modelFilesFor(path: string, visionModel?: string): string[] {
  return visionModel ? [visionModel] : modelFilesNear(path);
}

async function drawAt(path: string, recipe: Recipe, visionModel?: string): Promise<OpenedArtwork> {
  requireEngine(recipe.engine, path);
  const modelFiles = modelFilesFor(path, visionModel);
  return { recipe, drawing: await draw(recipe, supplies(modelFiles)), modelFiles };
}

/** A run's painting with its strokes. One that was stored without them is drawn again, if that still gives its marks. */
async function withStrokes(stored: Artwork, folder: string): Promise<Artwork> {
  if (stored.drawing.marks.stroke) return stored;
  try {
    const again = await drawAt(folder, stored.recipe);
    return fingerprint(again.drawing) === fingerprint(stored.drawing) ? again : stored;
  } catch (error) {
    // The stored marks need neither the engine nor the vision model.
    if (error instanceof InputError) return stored;
    throw error;
  }
}

/** The cells of a run's map of styles that hold a painting. */
export async function filledCells(folder: string): Promise<[across: number, up: number][]> {
  const run = await RunFolder.open(folder);
  const grid = gridOf(run.settings);
  if (!grid) throw new InputError(`${folder} keeps no map of styles; "evolve --search archive" makes one.`);
  if (run.elites.length === 0) throw new InputError(`${folder} has no painting in its map of styles yet.`);
  return run.elites.map(({ cell }) => placeOf(grid, cell));
}

/** The recipe in a JSON file, or in a picture that Bowerbird made, as it stands there: unchecked, and maybe without its photo. */
async function readStoredRecipe(path: string): Promise<unknown> {
  return extensionOf(path) === 'json' ? readJson(path) : (await readStamped(path)).stamp.recipe;
}

/** The photo that a file holds in its recipe, or else the photo that it is. An export can be either, so the hash decides. */
async function photoIn(path: string, hash: string): Promise<unknown> {
  if (extensionOf(path) === 'json') return pictureOf(await readRecipe(path)) ?? null;
  const held = await readRecipe(path).then(pictureOf, () => undefined);
  return held && hashOf(held) === hash ? held : readPhoto(path);
}

/** Checks the recipe from the file `path`, and gives it the photo in the file `picture` if it lacks one. */
async function wholeRecipe(stored: unknown, path: string, picture?: string): Promise<Recipe> {
  const hash = missingPicture(stored);
  if (hash === undefined) return checkRecipe(stored, path);
  if (picture === undefined) {
    throw new InputError(
      `${path} was made from a photo that it does not hold; render it with --picture and the photo's file.`,
    );
  }
  return checkRecipe(withPicture(stored, await photoIn(picture, hash), path, picture), path);
}

/** The recipe in a JSON file, or in a picture that Bowerbird made, edited since or not. Nothing is drawn. */
export function readRecipe(path: string): Promise<Recipe> {
  return readStoredRecipe(path).then((stored) => wholeRecipe(stored, path));
}

/** The artwork of a run folder, a recipe, or a picture that Bowerbird made. A picture also gives its page and pens. */
export async function openArtwork(
  path: string,
  { generation, cell, visionModel, picture }: OpenOptions = {},
): Promise<OpenedArtwork> {
  if (cell && generation !== undefined) {
    throw new InputError('A generation and a cell are both given, but only one can be.');
  }
  if (isFolder(path)) {
    const run = await RunFolder.open(path);
    const artwork = await withStrokes(await (cell ? run.elite(cell) : run.painting(generation)), path);
    return { ...artwork, modelFiles: modelFilesFor(path, visionModel) };
  }
  if (cell ?? generation !== undefined) {
    throw new InputError(
      `${path} is not a run folder, so it has no ${cell ? `cell ${cell.join()}` : `generation ${generation}`}.`,
    );
  }
  if (extensionOf(path) === 'json') {
    return drawAt(path, await wholeRecipe(await readJson(path), path, picture), visionModel);
  }

  const { stamp, content } = await readStamped(path);
  if (content !== stamp.content) {
    throw new InputError(
      `${path} was edited after its export, so it cannot be made again exactly; render it to a .json file for the recipe of the original.`,
    );
  }
  const artwork = await drawAt(path, await wholeRecipe(stamp.recipe, path, picture), visionModel);
  if (fingerprint(artwork.drawing) !== stamp.drawing) {
    throw new InputError(`${path} cannot be made again exactly: its recipe now gives other marks.`);
  }
  return { ...artwork, layout: stamp.layout, plotter: stamp.plotter };
}

/** Exports what `openArtwork` opens. */
export async function render(
  input: string,
  output: string,
  { generation, cell, visionModel, picture, ...options }: OpenOptions & ExportOptions = {},
): Promise<void> {
  checkExport(output, options);
  if (extensionOf(output) === 'json' && !isFolder(input) && generation === undefined && !cell) {
    return writeJson(
      output,
      exportedRecipe(await wholeRecipe(await readStoredRecipe(input), input, picture), options),
      options.force === true,
    );
  }
  await exportArtwork(await openArtwork(input, { generation, cell, visionModel, picture }), output, options);
}
