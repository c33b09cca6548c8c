// Settings that the command line and a settings file give as the name of a file.
import { dirname, resolve } from 'node:path';
import * as z from 'zod';
import { bodyIn } from '../creature/body/bodies.js';
import { TASTE_SCORE } from '../critic/goal.js';
import { FUNCTION_WORDS, isModule, moduleName } from '../evolution/objective.js';
import { readRecipe } from '../operations/artworks.js';
import { readPalette, readPhoto } from '../files/colour-files.js';
import { isFolder, readJson } from '../files/files.js';
import { readTaste } from '../files/taste-file.js';
import { RunFolder } from '../runs/run-folder.js';
import { modelFilesNear, readVisionModel, supplies } from '../files/supplies.js';
import { type Style, styleSettings } from '../media/style.js';
import { type CreatureRecipe, checkCreature } from '../recipe/recipe.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { settle } from '../settings/layers.js';
import type { VisionModel } from '../vision/model.js';
import { type Config, type Flags, givenFlags, layersOf, readConfig } from './flags.js';

export async function readChampion(path: string): Promise<CreatureRecipe> {
  const run = isFolder(path) ? await RunFolder.open(path) : undefined;
  const recipe = checkCreature(run ? (await run.painting()).recipe : await readRecipe(path), path);
  // The champion of a run of format 3 may be an audition's short painting.
  return run?.settings.audition
    ? { ...recipe, settings: { ...recipe.settings, seconds: run.settings.seconds } }
    : recipe;
}

const namesPaletteFile = (text: string): boolean => /\.[a-z]+$/i.test(text);

/** For each such setting, whether a text is a file's name, and how to read the file. */
const READERS: Record<string, [isFile: (text: string) => boolean, read: (path: string) => Promise<unknown>]> = {
  picture: [() => true, readPhoto],
  palette: [namesPaletteFile, readPalette],
  inks: [namesPaletteFile, readPalette],
  body: [(text) => /[./\\]/.test(text), async (path) => bodyIn(await readJson(path), path)],
  from: [() => true, readChampion],
  taste: [() => true, readTaste],
};

/** `--objective taste.json` is short for `--objective taste --taste taste.json`, and so for `--guide`. */
function withTasteNamed(values: Flags): Flags {
  const key = ['objective', 'guide'].find((each) => /\.json$/i.test(String(values[each])));
  return key ? { ...values, [key]: TASTE_SCORE, taste: values[key] } : { ...values };
}

export interface Given {
  flags: Flags;
  /** Its values lack `medium`, `inks` and `ground`, which are in `style`. */
  file?: Config;
  /** That of the settings file or recipe, changed by the flags. */
  style: Style;
  /** The files that were read, by the key of their setting. */
  paths: Record<string, string>;
}

/** A recipe has its style beside its settings, and a settings file among them. */
async function styleIn({ path, values, isStored }: Config): Promise<Flags> {
  const stored = isStored ? check(z.object({ style: styleSettings.optional() }), await readJson(path), path) : {};
  return { ...stored.style, ...givenFlags(styleSettings, values) };
}

/** The flags and the settings file, with the files that they name read in. The settings file's names are relative to it. */
export async function readGiven(typed: Flags): Promise<Given> {
  const config = await readConfig(typed);
  const paths: Given['paths'] = {};
  async function withFilesRead(values: Flags, folder?: string): Promise<Flags> {
    const read = withTasteNamed(values);
    for (const [key, [isFile, readFile]] of Object.entries(READERS)) {
      const text = read[key];
      if (typeof text === 'string' && isFile(text)) {
        read[key] = await readFile((paths[key] = folder ? resolve(folder, text) : text));
      }
    }
    return read;
  }
  const file = config && { ...config, values: await withFilesRead(config.values, dirname(config.path)) };
  const flags = await withFilesRead(typed);
  const style = settle(
    styleSettings,
    layersOf(styleSettings, flags, {}, file && { ...file, values: await styleIn(file) }),
  );
  const others = Object.entries(file?.values ?? {}).filter(([key]) => !(key in styleSettings.shape));
  return { file: file && { ...file, values: Object.fromEntries(others) }, flags, style, paths };
}

/** The model of `--vision-model`, or else that of the champion to start from or of a stored `--config`, or the shipped one. */
export function modelFor({ flags, file, paths }: Given, from?: CreatureRecipe): Promise<VisionModel> {
  const hash = from?.visionModel ?? file?.visionModel;
  if (flags.visionModel || typeof hash !== 'string') return readVisionModel(flags.visionModel as string | undefined);
  return supplies(modelFilesNear(paths.from ?? String(file?.path))).visionModel(hash);
}

/** No file may cause code to run, so an objective module counts only if the command line names it. */
export function refuseUnnamedModule({ flags, file }: Given): void {
  const { objective, search } = { ...file?.values, ...flags };
  if (objective === FUNCTION_WORDS || search === 'own') {
    throw new InputError(
      "The objective or the search is a program's own, which only that program can supply; name another.",
    );
  }
  if (flags.objective !== undefined || typeof objective !== 'string' || !isModule(objective)) return;
  throw new InputError(
    `${file?.path} has the module ${moduleName(objective)} as its objective, but code is run only if the command line names it; if you trust it, give its path with --objective.`,
  );
}
