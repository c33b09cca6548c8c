import { writeFile } from 'node:fs/promises';
import { type Artwork, toStore } from '../recipe/draw.js';
import type { RecipeInput } from '../recipe/recipe.js';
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
import { type FilmSettings, writeGif, writeMp4 } from './film.js';
import { type Layout, layOut } from './layout.js';
import { writePng } from './png.js';
import { type FormatName, SETTINGS_OF_FORMAT, exportSettings } from './settings.js';
import type { Plotter } from './stamp.js';
import { writeSvg } from './svg.js';

/** An artwork that may come from an export, whose page and pens are then the defaults. */
export interface OpenedArtwork extends Artwork {
  layout?: Layout;
  plotter?: Plotter;
}

interface Format {
  write(artwork: OpenedArtwork, path: string, layout: Layout, settings: FilmSettings): Promise<void>;
  /** A film's longer side in pixels, unless one is given. A still keeps that of the picture it is made from. */
  side?: number;
}

const STILL_SIDE = 2048;

/** Every format, by its extension. */
const FORMATS: Record<string, Format> = {
  png: { write: writePng },
  svg: { write: writeSvg },
  gif: { write: writeGif, side: 640 },
  mp4: { write: writeMp4, side: 1080 },
  json: { write: ({ recipe }, path) => writeFile(path, jsonText(recipe)) },
} satisfies Record<FormatName, Format>;

export interface ExportOptions extends FilmSettings {
  /** Overwrite the file if it exists. */
  force?: boolean;
}

/** Refuses an export that cannot be done. Call it before slow work too. */
export function checkExport(path: string, options: ExportOptions): Format {
  const given = Object.entries(options).filter(([key]) => key !== 'force' && key !== 'onFrame');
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
  return layOut(drawing.bounds, options, FORMATS[extensionOf(path)].side ?? (layout ? undefined : STILL_SIDE), layout);
}

/** Writes an artwork in the format that the path's extension names. */
export async function exportArtwork(
  artwork: Omit<OpenedArtwork, 'recipe'> & { recipe: RecipeInput },
  path: string,
  options: ExportOptions = {},
): Promise<void> {
  const format = checkExport(path, options);
  const layout = layoutFor(artwork, path, options);
  const stored = { ...artwork, recipe: toStore(artwork.recipe) };
  await writeWholeBy(path, (temporary) => format.write(stored, temporary, layout, options), options.force === true);
}
