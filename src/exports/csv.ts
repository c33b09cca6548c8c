// A piece as numbers: a creature's trajectory, or the way that crabs went, pellet by pellet.
import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { toHex } from '../drawing/colour.js';
import type { Marks } from '../drawing/drawing.js';
import { csvStream } from '../files/csv.js';
import { supplies } from '../files/supplies.js';
import { simulate } from '../recipe/draw.js';
import type { FilmedArtwork } from './frames.js';

function* pelletRows({ time, stroke, x, y, radius, colour }: Marks): Generator<unknown[]> {
  yield ['time', 'trench', 'x', 'y', 'radius', 'colour'];
  for (let i = 0; i < x.length; i++) yield [time?.[i], stroke?.[i], x[i], y[i], radius[i], toHex(colour[i])];
}

async function rowsOf({ recipe, drawing, modelFiles }: FilmedArtwork): Promise<Iterable<unknown[]>> {
  if (recipe.artist === 'crabs') return pelletRows(drawing.marks);
  const { columns, rows } = (await simulate(recipe, supplies(modelFiles), true)).trajectory!;
  return [columns, ...rows];
}

export async function writeCsv(artwork: FilmedArtwork, path: string): Promise<void> {
  await pipeline(Readable.from(await rowsOf(artwork)), csvStream(), createWriteStream(path));
}
