import { dirname, join } from 'node:path';
import { type Artwork, draw } from '../recipe/draw.js';
import { checkRecipe } from '../recipe/recipe.js';
import { InputError } from '../settings/errors.js';
import { isFolder, readJson } from './files.js';
import { RunFolder } from './run-folder.js';
import { MODEL_FILE, supplies } from './supplies.js';

export interface OpenOptions {
  /** For a run: this generation's best, in place of the best of all. */
  generation?: number;
  /** The file of a vision model that a recipe may need. */
  visionModel?: string;
}

/** The artwork of a run folder or of a recipe file. */
export async function openArtwork(path: string, { generation, visionModel }: OpenOptions = {}): Promise<Artwork> {
  if (isFolder(path)) return (await RunFolder.open(path)).painting(generation);
  if (generation !== undefined)
    throw new InputError(`${path} is not a run folder, so it has no generation ${generation}.`);
  const recipe = checkRecipe(await readJson(path), path);
  // A recipe in a run folder has its model nearby.
  const nearby = ['.', '..'].map((up) => join(dirname(path), up, MODEL_FILE));
  return { recipe, drawing: await draw(recipe, supplies(visionModel ? [visionModel] : nearby)) };
}
