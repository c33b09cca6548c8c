import { join } from 'node:path';
import type { Command } from 'commander';
import { sum } from '../../math/functions.js';
import { poolSettings } from '../../workers/pool.js';
import { drawSeed } from '../../settings/fields.js';
import {
  collectPaintings,
  collectionSettings,
  openCollection,
  openEvolutions,
  readPaintings,
} from '../../studies/vision-data.js';
import { TRAINING_FILES, openTrainer, trainVision } from '../../studies/vision-training.js';
import { trainingSettings } from '../../vision/training.js';
import { type Flags, addFlags, fromFlags, givenFlags } from '../flags.js';
import { Progress } from '../progress.js';
import { reportStop, stopSignal } from '../stopping.js';

const DATA_FOLDER = join('runs', 'vision-data');

async function collect(flags: Flags & { out: string }): Promise<void> {
  const threads = fromFlags(poolSettings, flags);
  const settings = await openCollection(
    flags.out,
    fromFlags(collectionSettings, flags, { seed: drawSeed() }),
    givenFlags(collectionSettings, flags),
  );
  const runs = await openEvolutions(flags.out, settings);
  const total = sum(runs.map((run) => run.settings.generations));
  const done = (): number => sum(runs.map((run) => run.generationsDone));
  console.error(`${flags.out}: ${settings.paintings} paintings from ${runs.length} evolutions, seed ${settings.seed}`);
  const progress = new Progress(total * settings.population, done() * settings.population);
  await progress.during(
    collectPaintings(flags.out, runs, settings, {
      ...threads,
      signal: stopSignal(),
      onRollout: () => progress.advance(),
    }),
  );
  if (done() === total) console.log(`The paintings are in ${join(flags.out, 'snapshots')}`);
  else {
    reportStop(`after ${done()} of ${total} generations`, process.argv.slice(2));
  }
}

async function train(flags: Flags & { data: string; out: string }): Promise<void> {
  const trainer = await openTrainer(
    flags.out,
    fromFlags(trainingSettings, flags, { seed: drawSeed() }),
    givenFlags(trainingSettings, flags),
  );
  const { epochs, seed } = trainer.settings;
  const paintings = await readPaintings(flags.data);
  console.error(
    `${flags.out}: ${epochs} epochs on ${paintings.training.length} paintings, ${paintings.heldOut.length} held out, seed ${seed}`,
  );
  const progress = new Progress(epochs, trainer.epoch);
  const errors = await progress.during(
    trainVision(flags.out, trainer, paintings, {
      signal: stopSignal(),
      onEpoch({ error, divergence }) {
        progress.status = `epoch ${trainer.epoch}/${epochs}  error ${error.toFixed(5)}  KL ${divergence.toFixed(1)}`;
        progress.advance();
      },
    }),
  );
  if (!errors) return reportStop(`after ${trainer.epoch} of ${epochs} epochs`, process.argv.slice(2));
  for (const [eye, { vae, pca }] of Object.entries(errors)) {
    console.log(`Held-out squared error, ${eye}: VAE ${vae.toFixed(5)}, PCA ${pca.toFixed(5)}`);
  }
  console.log(
    `The model is ${join(flags.out, TRAINING_FILES.model)}, and its reconstructions are in ${join(flags.out, TRAINING_FILES.sheet)}`,
  );
}

export function define(command: Command): void {
  const collecting = command
    .command('collect')
    .description('gather paintings from short evolutions; repeat the command to resume')
    .option('--out <dir>', 'the folder to collect in', DATA_FOLDER);
  addFlags(addFlags(collecting, collectionSettings), poolSettings).action(collect);

  const training = command
    .command('train')
    .description('train the VAE on collected paintings; repeat the command to resume')
    .option('--data <dir>', 'the folder that "collect" filled', DATA_FOLDER)
    .option('--out <dir>', 'the folder for the model', join('runs', 'vision-model'));
  addFlags(training, trainingSettings).action(train);
}
