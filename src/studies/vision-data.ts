import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type * as z from 'zod';
import { creatureSettings } from '../creature/settings.js';
import { Picture } from '../critic/picture.js';
import { type Drawing, sliceMarks } from '../drawing/drawing.js';
import { Raster } from '../drawing/raster.js';
import { evolutionSettings } from '../evolution/settings.js';
import { Workspace } from '../kernels/workspace.js';
import { Random } from '../math/random.js';
import { padded } from '../runs/checkpoints.js';
import { isFolder, readJson, reading, refuseFileAsFolder, writeJson, writeWhole } from '../files/files.js';
import { inkToPng } from '../files/images.js';
import { RunFolder } from '../runs/run-folder.js';
import { type RunOptions, evolve } from '../operations/evolve.js';
import { sharp } from '../files/sharp.js';
import { cmaSettings } from '../search/cma.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { LARGEST_SEED, group, seed, wholeNumber } from '../settings/fields.js';
import { requireSame } from '../settings/same.js';
import type { PaintingSet } from '../vision/examples.js';
import { untrainedModel } from '../vision/model.js';
import { PAINTING_SIDE } from '../vision/view.js';

const SNAPSHOTS = 10;
const AREA = PAINTING_SIDE * PAINTING_SIDE;
const HOLD_OUT_EVERY = 20;

export const collectionSettings = group({
  paintings: wholeNumber(200, 100_000).default(20_000).describe('paintings to collect, ten from each rollout'),
  generations: wholeNumber(1, 1000).default(32).describe('generations in each short evolution'),
  population: cmaSettings.shape.population,
  seconds: creatureSettings.shape.seconds,
  seed,
});

export type CollectionSettings = z.output<typeof collectionSettings>;

/** A painting at each tenth of its marks, one below the other. */
function snapshotsOf(drawing: Drawing, workspace: Workspace): Uint8Array {
  const strip = new Uint8Array(SNAPSHOTS * AREA);
  workspace.borrow(() => {
    const raster = new Raster({ width: PAINTING_SIDE, height: PAINTING_SIDE }, workspace).prime(drawing);
    const marksBy = (snapshot: number): number => Math.round((drawing.marks.x.length * snapshot) / SNAPSHOTS);
    for (let snapshot = 0; snapshot < SNAPSHOTS; snapshot++) {
      raster.paint(sliceMarks(drawing.marks, marksBy(snapshot), marksBy(snapshot + 1)));
      strip.set(new Picture(raster, 'dark', workspace).inkLevels(), snapshot * AREA);
    }
  });
  return strip;
}

/** The settings of the collection that a folder holds, or else `settings`. Those that are `given` must not have changed. */
export async function openCollection(
  folder: string,
  settings: CollectionSettings,
  given: Partial<CollectionSettings>,
): Promise<CollectionSettings> {
  const path = join(folder, 'collection.json');
  refuseFileAsFolder(folder);
  if (!existsSync(path)) {
    const snapshots = join(folder, 'snapshots');
    if (existsSync(snapshots)) {
      throw new InputError(`${snapshots} exists, but is no collection's; choose another folder.`);
    }
    await writeJson(path, settings);
  }
  const begun = check(collectionSettings, await readJson(path), path);
  requireSame(folder, begun, { ...begun, ...given });
  return begun;
}

/** The short evolutions of a collection: wide and narrow in turn, each through an untrained encoder of its own. */
export async function openEvolutions(
  folder: string,
  { paintings, seed, ...shared }: CollectionSettings,
): Promise<RunFolder[]> {
  const runs: RunFolder[] = [];
  for (let left = Math.ceil(paintings / SNAPSHOTS / shared.population); left > 0; left -= shared.generations) {
    const settings = evolutionSettings.parse({
      ...shared,
      generations: Math.min(shared.generations, left),
      vision: runs.length % 2 === 0 ? 'wide' : 'narrow',
      seed: Random.of(seed, 'collection', runs.length).integer(0, LARGEST_SEED),
    });
    const path = join(folder, `evolution-${runs.length}`);
    runs.push(await RunFolder.openOrCreate(path, settings, { model: untrainedModel(settings.seed) }));
  }
  return runs;
}

/** Finishes the evolutions, and writes a strip of snapshots for each rollout until there are enough paintings. */
export async function collectPaintings(
  folder: string,
  runs: RunFolder[],
  { paintings, population }: CollectionSettings,
  options: RunOptions = {},
): Promise<void> {
  const workspace = new Workspace();
  let earlier = 0;
  for (const run of runs) {
    await evolve(run, {
      ...options,
      report: false,
      async onGeneration({ number, candidates }) {
        const writes = candidates.map(async ({ drawing }, index) => {
          const rollout = earlier + number * population + index;
          if (rollout * SNAPSHOTS >= paintings) return;
          const png = await inkToPng(snapshotsOf(drawing, workspace), {
            width: PAINTING_SIDE,
            height: SNAPSHOTS * PAINTING_SIDE,
          });
          await writeWhole(join(folder, 'snapshots', `${padded(rollout)}.png`), png);
        });
        await Promise.all(writes);
      },
    });
    earlier += run.settings.generations * population;
  }
}

async function readStrip(path: string): Promise<Uint8Array[]> {
  const { data, info } = await reading(path, () =>
    sharp(path).greyscale().negate().raw().toBuffer({ resolveWithObject: true }),
  );
  if (info.width !== PAINTING_SIDE || data.length !== SNAPSHOTS * AREA) {
    throw new InputError(`${path} is ${info.width} x ${info.height}, but a strip of snapshots is 256 x 2560.`);
  }
  return Array.from({ length: SNAPSHOTS }, (_, i) => data.subarray(i * AREA, (i + 1) * AREA));
}

/** Reads a collection, and holds out every twentieth rollout. */
export async function readPaintings(folder: string): Promise<PaintingSet> {
  const strips = join(folder, 'snapshots');
  const names = isFolder(strips) ? (await readdir(strips)).filter((name) => name.endsWith('.png')).sort() : [];
  if (names.length < HOLD_OUT_EVERY) {
    throw new InputError(
      `${folder} holds ${names.length * SNAPSHOTS} paintings, but training needs 200; make them with "vision collect".`,
    );
  }
  const set: PaintingSet = { training: [], heldOut: [] };
  for (const [i, name] of names.entries()) {
    (i % HOLD_OUT_EVERY === HOLD_OUT_EVERY - 1 ? set.heldOut : set.training).push(
      ...(await readStrip(join(strips, name))),
    );
  }
  return set;
}
