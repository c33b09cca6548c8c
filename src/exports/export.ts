import { writeFile } from 'node:fs/promises';
import type * as z from 'zod';
import { NO_GROUND, styleSettings } from '../media/style.js';
import { toStore } from '../recipe/draw.js';
import { type Recipe, type RecipeInput, checkRecipe, withStyle } from '../recipe/recipe.js';
import { check } from '../settings/check.js';
import { InputError, listOf } from '../settings/errors.js';
import {
  extensionOf,
  isFolder,
  jsonText,
  refuseFileAsFolder,
  refuseToOverwrite,
  writeWholeBy,
} from '../files/files.js';
import { writeCsv } from './csv.js';
import { writeGif, writeMp4 } from './film.js';
import type { FilmSettings, FilmedArtwork } from './frames.js';
import { checkHtml, writeHtml } from './html/write.js';
import { type Layout, layOut } from './layout.js';
import { writeJpeg, writePng, writeTiff } from './print.js';
import { type FormatName, SETTINGS_OF_FORMAT, exportSettings } from './settings.js';
import type { Plotter } from './stamp.js';
import { type SvgSettings, writeSvg } from './svg.js';

/** An artwork that may come from an export, whose page and pens are then the defaults. */
export interface OpenedArtwork extends FilmedArtwork {
  layout?: Layout;
  plotter?: Plotter;
}

interface Format {
  write(artwork: OpenedArtwork, path: string, layout: Layout, settings: ExportOptions): Promise<void>;
  /** It cannot be transparent. */
  isOpaque?: boolean;
  /** A film's longer side in pixels, unless one is given. A still keeps that of the picture it is made from. */
  side?: number;
  /** It has the drawing's own shape, whatever page the picture it is made from had. */
  isUnframed?: boolean;
  /** Refuses settings that only this format cannot obey. */
  check?(settings: ExportOptions): void;
}

const STILL_SIDE = 2048;

/** Every format, by its extension. */
const FORMATS: Record<string, Format> = {
  png: { write: writePng },
  tif: { write: writeTiff },
  tiff: { write: writeTiff },
  jpg: { write: writeJpeg, isOpaque: true },
  jpeg: { write: writeJpeg, isOpaque: true },
  svg: { write: writeSvg },
  gif: { write: writeGif, side: 640, isOpaque: true },
  mp4: { write: writeMp4, side: 1080, isOpaque: true },
  html: { write: writeHtml, side: 1600, check: checkHtml, isUnframed: true },
  json: { write: ({ recipe }, path) => writeFile(path, jsonText(recipe)) },
  csv: { write: writeCsv },
} satisfies Record<FormatName, Format>;

/** `medium`, `inks` and `ground` change the recipe's style. */
export interface ExportOptions extends FilmSettings, SvgSettings, z.input<typeof styleSettings> {
  /** Overwrite the file if it exists. */
  force?: boolean;
}

const BESIDE_SETTINGS = ['force', 'onFrame', 'onNote', ...Object.keys(styleSettings.shape)];

/** Refuses an export that cannot be done. Call it before slow work too. */
export function checkExport(path: string, options: ExportOptions): Format {
  const { medium, inks, ground } = options;
  check(styleSettings, { medium, inks, ground }, 'The style');
  const given = Object.entries(options).filter(([key]) => !BESIDE_SETTINGS.includes(key));
  const settings = check(exportSettings, Object.fromEntries(given), 'The export');
  if (!Object.hasOwn(FORMATS, extensionOf(path))) {
    throw new InputError(`${path} must end in ${listOf(Object.keys(FORMATS).map((name) => `.${name}`))}.`);
  }
  const takes = (name: string, key: string): boolean => SETTINGS_OF_FORMAT[name as FormatName].includes(key);
  const useless = Object.entries(settings).find(
    ([key, value]) => value !== undefined && !takes(extensionOf(path), key),
  )?.[0];
  if (useless) {
    const others = Object.keys(FORMATS).filter((name) => takes(name, useless));
    throw new InputError(
      `"${useless}" is a setting for ${listOf(others, 'and')} files, but ${path} is ${extensionOf(path)}.`,
    );
  }
  if (ground === NO_GROUND && FORMATS[extensionOf(path)].isOpaque) {
    throw new InputError(
      `The ground is none, but ${path} cannot be transparent; give --ground a colour, or write a .png, .tif or .svg.`,
    );
  }
  FORMATS[extensionOf(path)].check?.(options);
  refuseToOverwrite(path, options.force);
  return FORMATS[extensionOf(path)];
}

/** Refuses a folder for exports that is a file, or is named like one. `when` says why a folder is needed. */
export function checkExportFolder(folder: string, when: string): void {
  if (Object.hasOwn(FORMATS, extensionOf(folder)) && !isFolder(folder)) {
    throw new InputError(`${folder} names one file, but ${when} it must be a folder.`);
  }
  refuseFileAsFolder(folder);
}

/** The page that an artwork gets in the file at `path`. */
export function layoutFor(
  { drawing, layout }: Omit<OpenedArtwork, 'recipe'>,
  path: string,
  options: ExportOptions,
): Layout {
  const name = extensionOf(path) as FormatName;
  const settings = SETTINGS_OF_FORMAT[name].includes('bleed') ? options : { ...options, bleed: 0 };
  const { side, isUnframed } = FORMATS[name];
  return layOut(drawing.bounds, settings, side ?? (layout ? undefined : STILL_SIDE), isUnframed ? undefined : layout);
}

/** The recipe that an export obeys and holds. The check puts its keys in one order, so that it always gives the same bytes. */
export function exportedRecipe(recipe: RecipeInput, { medium, inks, ground }: ExportOptions): Recipe {
  return checkRecipe(withStyle(toStore(recipe), { medium, inks, ground }));
}

/** Writes an artwork in the format that the path's extension names. */
export async function exportArtwork(
  artwork: Omit<OpenedArtwork, 'recipe'> & { recipe: RecipeInput },
  path: string,
  options: ExportOptions = {},
): Promise<void> {
  const stored = { ...artwork, recipe: exportedRecipe(artwork.recipe, options) };
  const format = checkExport(path, { ...options, ...stored.recipe.style });
  const layout = layoutFor(artwork, path, options);
  await writeWholeBy(path, (temporary) => format.write(stored, temporary, layout, options), options.force === true);
}
