import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readBytes, refuseFileAsFolder, refuseToOverwrite, writeJson, writeWhole } from '../files/files.js';
import { inkToPng } from '../files/images.js';
import { MODEL_FILE } from '../files/supplies.js';
import { requireSame } from '../settings/same.js';
import { type Assessment, type Reconstruction, assess } from '../vision/assessment.js';
import type { PaintingSet } from '../vision/examples.js';
import { packModel } from '../vision/model.js';
import { Trainer, type TrainingSettings } from '../vision/training.js';
import { VIEW_AREA, VIEW_SIDE } from '../vision/view.js';

export const TRAINING_FILES = {
  checkpoint: 'training.msgpack',
  model: MODEL_FILE,
  sheet: 'reconstructions.png',
  errors: 'held-out.json',
};
const SHEET_COLUMNS = 14;
const GUTTER = 4;
const GUTTER_INK = 48;

export interface TrainingOptions {
  signal?: AbortSignal;
  onEpoch?: (losses: { error: number; divergence: number }) => void;
}

/** The training that a folder holds, or a new one. A setting that is given must be the one that it began with. */
export async function openTrainer(
  folder: string,
  settings: TrainingSettings,
  given: Partial<TrainingSettings>,
): Promise<Trainer> {
  const path = join(folder, TRAINING_FILES.checkpoint);
  refuseFileAsFolder(folder);
  if (!existsSync(path)) {
    for (const name of Object.values(TRAINING_FILES)) refuseToOverwrite(join(folder, name));
    return new Trainer(settings);
  }
  const trainer = Trainer.restore(await readBytes(path), path);
  requireSame(folder, trainer.settings, given);
  return trainer;
}

/** For each eye, three rows: held-out views, the VAE's reconstructions and the PCA's. */
function sheetOf(eyes: Reconstruction[][]): Promise<Buffer> {
  const rows = eyes.flatMap((samples) =>
    (['view', 'vae', 'pca'] as const).map((kind) => samples.map((sample) => sample[kind])),
  );
  const pitch = VIEW_SIDE + GUTTER;
  const size = { width: SHEET_COLUMNS * pitch + GUTTER, height: rows.length * pitch + GUTTER };
  const ink = new Uint8Array(size.width * size.height).fill(GUTTER_INK);
  rows.forEach((views, row) =>
    views.forEach((view, column) => {
      const corner = (GUTTER + row * pitch) * size.width + GUTTER + column * pitch;
      for (let i = 0; i < VIEW_AREA; i++) {
        ink[corner + Math.floor(i / VIEW_SIDE) * size.width + (i % VIEW_SIDE)] = Math.round(view[i] * 255);
      }
    }),
  );
  return inkToPng(ink, size);
}

/** Trains to the last epoch, with a checkpoint after each. Unless it is stopped, it then writes and assesses the model. */
export async function trainVision(
  folder: string,
  trainer: Trainer,
  paintings: PaintingSet,
  { signal, onEpoch }: TrainingOptions = {},
): Promise<Record<string, Assessment['errors']> | undefined> {
  while (trainer.epoch < trainer.settings.epochs) {
    if (signal?.aborted) return undefined;
    const losses = trainer.trainEpoch(paintings.training);
    await writeWhole(join(folder, TRAINING_FILES.checkpoint), trainer.save());
    onEpoch?.(losses);
  }
  await writeWhole(join(folder, TRAINING_FILES.model), packModel(trainer.model));
  const [wide, narrow] = (['wide', 'narrow'] as const).map((zoom) =>
    assess(trainer.model, paintings, zoom, SHEET_COLUMNS),
  );
  const errors = { wide: wide.errors, narrow: narrow.errors };
  await writeWhole(join(folder, TRAINING_FILES.sheet), await sheetOf([wide.samples, narrow.samples]));
  await writeJson(join(folder, TRAINING_FILES.errors), errors);
  return errors;
}
