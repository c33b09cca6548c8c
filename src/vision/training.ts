import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { Random } from '../math/random.js';
import { checkPacked } from '../settings/check.js';
import { formatVersion, group, seed, wholeNumber } from '../settings/fields.js';
import { PARAMETER_COUNT } from './architecture.js';
import { LOT } from './convolution.js';
import { Examples, runsOf } from './examples.js';
import { type VisionModel, packedParameters, untrainedModel, visionModel } from './model.js';
import { Vae } from './vae.js';
import { VIEW_AREA } from './view.js';

const FORMAT = 1;
export const BATCH = 32;
const LEARNING_RATE = 0.001;
/** Over this last share of the epochs, the learning rate falls toward 0. */
const COOLING = 0.3;

export const trainingSettings = group({
  epochs: wholeNumber(1, 100_000).default(200).describe('passes over the paintings, each with new random views'),
  seed,
});

export type TrainingSettings = z.output<typeof trainingSettings>;

const stateSchema = group({
  format: formatVersion(FORMAT),
  settings: trainingSettings,
  epoch: z.number(),
  steps: z.number(),
  parameters: packedParameters,
  means: packedParameters,
  squares: packedParameters,
});

/** Trains a VAE with Adam, an epoch at a time. */
export class Trainer {
  /** The epochs done. */
  epoch: number = 0;
  private steps: number = 0;
  private readonly vae: Vae;
  private readonly examples: Examples;
  private readonly means: Float32Array;
  private readonly squares: Float32Array;

  constructor(
    readonly settings: TrainingSettings,
    model: VisionModel = untrainedModel(settings.seed),
  ) {
    this.vae = new Vae(model);
    this.examples = new Examples(this.vae.workspace);
    this.means = this.vae.workspace.take(Float32Array, PARAMETER_COUNT);
    this.squares = this.vae.workspace.take(Float32Array, PARAMETER_COUNT);
  }

  /** Goes on exactly where `save` left off. */
  static restore(saved: Uint8Array, source: string): Trainer {
    const { settings, epoch, steps, parameters, means, squares } = checkPacked(stateSchema, saved, source);
    const trainer = new Trainer(settings, visionModel(parameters));
    trainer.epoch = epoch;
    trainer.steps = steps;
    trainer.means.set(means);
    trainer.squares.set(squares);
    return trainer;
  }

  get model(): VisionModel {
    return visionModel(this.vae.parameters);
  }

  save(): Uint8Array {
    const { settings, epoch, steps, means, squares } = this;
    return encode({ format: FORMAT, settings, epoch, steps, parameters: this.vae.parameters, means, squares });
  }

  /** It returns the mean squared error of a pixel and the mean KL divergence of a view. */
  trainEpoch(paintings: Uint8Array[]): { error: number; divergence: number } {
    const { vae, settings } = this;
    const random = Random.of(settings.seed, 'epoch', this.epoch);
    const rate = LEARNING_RATE * Math.min(1, (1 - this.epoch / settings.epochs) / COOLING);
    const total = { views: 0, squaredError: 0, divergence: 0 };
    for (const batch of runsOf(random.shuffled(paintings), BATCH)) {
      for (const lot of runsOf(batch, LOT)) {
        this.examples.fill(vae.views, lot, 'mixed', random);
        for (let i = 0; i < vae.noise.length; i += 2) vae.noise.set(random.normalPair(), i);
        const { squaredError, divergence } = vae.forward();
        vae.backward();
        total.views += LOT;
        total.squaredError += squaredError;
        total.divergence += divergence;
      }
      vae.workspace.kernels.adamStep(
        vae.parameters.byteOffset,
        vae.gradients.byteOffset,
        this.means.byteOffset,
        this.squares.byteOffset,
        PARAMETER_COUNT,
        rate,
        ++this.steps,
      );
      vae.refresh();
    }
    this.epoch++;
    return { error: total.squaredError / total.views / VIEW_AREA, divergence: total.divergence / total.views };
  }
}
