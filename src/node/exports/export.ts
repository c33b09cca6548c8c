import { writeFile } from 'node:fs/promises';
import type { Artwork } from '../../recipe/draw.js';
import { check } from '../../settings/check.js';
import { InputError, listOf } from '../../settings/errors.js';
import { extensionOf, isFolder, jsonText, refuseFileAsFolder, refuseToOverwrite, writeWholeBy } from '../files.js';
import { type FilmSettings, writeGif, writeMp4 } from './film.js';
import { type Layout, layOut } from './layout.js';
import { writePng } from './png.js';
import { type FormatName, SETTINGS_OF_FORMAT, exportSettings } from './settings.js';
import { writeSvg } from './svg.js';

interface Format {
  write(artwork: Artwork, path: string, layout: Layout, settings: FilmSettings): Promise<void>;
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

/** Writes an artwork in the format that the path's extension names. If it has a layout, that is the default. */
export async function exportArtwork(
  artwork: Artwork & { layout?: Layout },
  path: string,
  options: ExportOptions = {},
): Promise<void> {
  const format = checkExport(path, options);
  const layout = layOut(
    artwork.drawing.bounds,
    options,
    format.side ?? (artwork.layout ? undefined : STILL_SIDE),
    artwork.layout,
  );
  await writeWholeBy(path, (partial) => format.write(artwork, partial, layout, options));
}
