// What a command that makes new pictures does once it has its recipe: one file, or a series with a contact sheet.
import type { Command } from 'commander';
import { type Taste, rateDrawing } from '../critic/taste.js';
import { checkExport, exportArtwork } from '../exports/export.js';
import { supplies } from '../files/supplies.js';
import { planSeries, seedOf, seededAsBegun, writeSeries } from '../operations/series.js';
import { draw } from '../recipe/draw.js';
import type { Recipe } from '../recipe/recipe.js';
import { group, wholeNumber } from '../settings/fields.js';
import { poolSettings } from '../workers/pool.js';
import { OUTPUT_FORMS, exportOptions } from './export-flags.js';
import { type Flags, addFlags, fromFlags } from './flags.js';
import { Progress, showingProgress } from './progress.js';

const seriesSetting = group({
  count: wholeNumber(1, 1000).optional().describe('write this many PNGs, for successive seeds, and a contact sheet'),
});

/** Adds `-o` and `--count`. `makePictures` also reads those of `addExportFlags`. */
export function addOutputFlags(command: Command): Command {
  return addFlags(command.requiredOption('-o, --out <file>', `${OUTPUT_FORMS}; with --count, a folder`), seriesSetting);
}

interface Making {
  /** Whether the user chose the seed. If not, a series goes on from the seed of an unfinished one in its folder. */
  isSeeded: boolean;
  /** Where a creature's vision model may be, if it is not the shipped one. */
  modelFiles?: string[];
  /** It scores the picture, or ranks the series. */
  taste?: Taste;
}

/** Exports a recipe as the flags ask, and prints its seed and the file's path. */
export async function makePictures(
  recipe: Recipe,
  flags: Flags & { out: string },
  { isSeeded, modelFiles, taste }: Making,
): Promise<void> {
  const options = exportOptions(flags);
  const { count } = fromFlags(seriesSetting, flags);
  const { workers } = fromFlags(poolSettings, flags);

  if (count === undefined) {
    checkExport(flags.out, { ...options, ...recipe.style });
    const drawing = await draw(recipe, supplies(modelFiles));
    await showingProgress((onFrame) =>
      exportArtwork({ recipe, drawing, modelFiles }, flags.out, { ...options, onFrame, onNote: console.error }),
    );
    console.error(
      `seed ${seedOf(recipe)}, ${drawing.marks.x.length} ${recipe.artist === 'crabs' ? 'pellets' : 'marks'}`,
    );
    if (taste) console.error(`taste ${rateDrawing(taste, drawing, recipe.style).toPrecision(4)}`);
    return console.log(flags.out);
  }
  const first = isSeeded ? recipe : await seededAsBegun(recipe, flags.out, options, modelFiles);
  const paths = planSeries(first, count, flags.out, options);
  console.error(`seeds ${seedOf(first)} to ${seedOf(first) + count - 1}`);
  const progress = new Progress(count);
  const entries = await progress.during(
    writeSeries(first, paths, options, { workers, modelFiles, taste, onPicture: () => progress.advance() }),
  );
  if (taste) for (const { seed, rating } of entries) console.error(`seed ${seed}: taste ${rating?.toPrecision(4)}`);
  console.log(paths.at(-1));
}
