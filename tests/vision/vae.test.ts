import { expect, test } from 'vitest';
import { rasterise } from '../../src/media/easel.js';
import { Workspace } from '../../src/kernels/workspace.js';
import { Random } from '../../src/math/random.js';
import { readVisionModel } from '../../src/files/supplies.js';
import { splitParameters } from '../../src/vision/architecture.js';
import { Encoder } from '../../src/vision/encoder.js';
import { packModel, unpackModel, untrainedModel, visionModel } from '../../src/vision/model.js';
import { fitPca, reconstructByPca } from '../../src/vision/pca.js';
import { Trainer } from '../../src/vision/training.js';
import { Vae } from '../../src/vision/vae.js';
import { SPANS, ViewSampler } from '../../src/vision/view.js';
import { inkOf, scatter } from '../support/pictures.js';
import { plainLoss, plainPosterior } from './plain-vae.js';

const paintings = Array.from({ length: 64 }, (_, seed) => inkOf(rasterise(scatter(seed, 20 + 30 * seed, 5), 256)));

test('the gradients of every layer agree with finite differences', () => {
  const random = Random.of('gradients');
  const model = visionModel(untrainedModel(1).parameters.map((value) => value + random.normal(0, 0.01)));
  const vae = new Vae(model);
  vae.views.set(vae.views.map(() => random.uniform()));
  vae.noise.set(vae.noise.map(() => random.normal()));
  vae.forward();
  vae.backward();

  const parameters = Float64Array.from(model.parameters);
  const loss = () =>
    [0, 1, 2, 3].reduce(
      (total, i) =>
        total + plainLoss(parameters, vae.views.subarray(i * 4096, (i + 1) * 4096), vae.noise.subarray(i * 32)),
      0,
    );
  const gradients = splitParameters(vae.gradients).flatMap(Object.values);
  splitParameters(parameters)
    .flatMap(Object.values)
    .forEach((values, tensor) => {
      for (let trial = 0; trial < 3; trial++) {
        const i = random.integer(0, values.length - 1);
        const kept = values[i];
        const [above, below] = [1e-6, -1e-6].map((step) => ((values[i] = kept + step), loss()));
        values[i] = kept;
        const expected = (above - below) / 2e-6;
        expect(Math.abs(gradients[tensor][i] - expected)).toBeLessThan(1e-3 * Math.abs(expected) + 1e-4);
      }
    });
});

test.each(['wide', 'narrow'])(
  "the fixed-point encoder gives the shipped model's means to a tenth of their deviation on %s views",
  async (eye) => {
    const model = await readVisionModel();
    const workspace = new Workspace();
    const sampler = new ViewSampler(workspace);
    const encoder = new Encoder(model, sampler.view, workspace);
    for (const painting of [paintings[3], paintings[63], new Uint8Array(65536).fill(255)]) {
      sampler.show(painting);
      const view = Float64Array.from(
        sampler.sample({ x: 0.4, y: 0.6, upX: 0.6, upY: 0.8, span: SPANS[eye] }),
        (level) => level / 1024,
      );
      const { means } = plainPosterior(model.parameters, view);
      expect(Math.max(...encoder.encode().map((mean, i) => Math.abs(mean - means[i])))).toBeLessThan(0.1);
      expect(Math.max(...means.map(Math.abs))).toBeGreaterThan(0.5);
    }
  },
);

test('training lowers the error, and gives the same weights when saved and restored midway', () => {
  const settings = { epochs: 20, seed: 5 };
  const straight = new Trainer(settings);
  const errors = Array.from({ length: 20 }, () => straight.trainEpoch(paintings).error);
  expect(errors[19]).toBeLessThan(errors[0] * 0.7);

  let resumed = new Trainer(settings);
  while (resumed.epoch < 20) {
    resumed.trainEpoch(paintings);
    if (resumed.epoch === 7) resumed = Trainer.restore(resumed.save(), 'file');
  }
  expect(resumed.model.hash).toBe(straight.model.hash);
});

test('PCA reconstructs new views from the 32-dimensional space that it was fitted to', () => {
  const workspace = new Workspace();
  const views = workspace.take(Float32Array, 4 * 4096);
  const fill = (random) => {
    const bands = Array.from({ length: 4 * 32 }, () => random.uniform());
    views.set(views.map((_, i) => bands[i >> 7]));
    return views;
  };
  const pca = fitPca(function* () {
    for (let lot = 0; lot < 30; lot++) yield fill(Random.of(lot));
  }, workspace);
  const made = reconstructByPca(pca, fill(Random.of('new')));
  expect(made.reduce((worst, level, i) => Math.max(worst, Math.abs(level - views[i])), 0)).toBeLessThan(1e-3);
});

test('a packed model keeps its hash, and one with a weight that is no number is refused', () => {
  const model = untrainedModel(2);
  expect(unpackModel(packModel(model), 'file').hash).toBe(model.hash);
  model.parameters[7] = NaN;
  expect(() => unpackModel(packModel(model), 'file')).toThrow('finite numbers');
});
