import { Random } from '../math/random.js';
import { LOT } from './convolution.js';
import { Examples, type PaintingSet, type Zoom, runsOf } from './examples.js';
import type { VisionModel } from './model.js';
import { fitPca, reconstructByPca } from './pca.js';
import { BATCH } from './training.js';
import { Vae } from './vae.js';
import { VIEW_AREA } from './view.js';

const VIEWS_OF_EACH = 4;

/** A held-out view and what each code makes of it, as levels from 0 to 1. */
export type Reconstruction = Record<'view' | 'vae' | 'pca', Float32Array>;

export interface Assessment {
  /** The mean squared error of a pixel, over held-out views. */
  errors: { vae: number; pca: number };
  samples: Reconstruction[];
}

function squaredDistance(a: Float32Array, b: Float32Array): number {
  return a.reduce((total, level, i) => total + (level - b[i]) * (level - b[i]), 0);
}

/** Sets a model against a PCA that was fitted to training views of this very zoom. */
export function assess(
  model: VisionModel,
  { training, heldOut }: PaintingSet,
  zoom: Zoom,
  sampleCount: number,
): Assessment {
  const vae = new Vae(model);
  const examples = new Examples(vae.workspace);
  const batch = vae.workspace.take(Float32Array, BATCH * VIEW_AREA);
  const pca = fitPca(function* () {
    const random = Random.of('pca views');
    for (const paintings of runsOf(training, BATCH)) {
      examples.fill(batch, paintings, zoom, random);
      yield batch;
    }
  }, vae.workspace);

  const random = Random.of('held-out views');
  const paintings = random.shuffled(Array.from({ length: VIEWS_OF_EACH }, () => heldOut).flat());
  const assessment: Assessment = { errors: { vae: 0, pca: 0 }, samples: [] };
  for (const lot of runsOf(paintings, LOT)) {
    examples.fill(vae.views, lot, zoom, random);
    vae.forward();
    const made = { vae: vae.reconstructions(), pca: reconstructByPca(pca, vae.views) };
    for (const code of ['vae', 'pca'] as const) {
      assessment.errors[code] += squaredDistance(vae.views, made[code]) / (paintings.length * VIEW_AREA);
    }
    for (let start = 0; start < vae.views.length && assessment.samples.length < sampleCount; start += VIEW_AREA) {
      const cut = (levels: Float32Array): Float32Array => levels.slice(start, start + VIEW_AREA);
      assessment.samples.push({ view: cut(vae.views), vae: cut(made.vae), pca: cut(made.pca) });
    }
  }
  return assessment;
}
