// Simulates a creature, and works out what its eye and the critic see at any moment.
import { expose } from 'comlink';
import { examine, measure } from '../../../critic/critic.js';
import type { Scores } from '../../../critic/measure.js';
import { Easel } from '../../../media/easel.js';
import { Workspace } from '../../../kernels/workspace.js';
import type { CreatureRecipe } from '../../../recipe/recipe.js';
import { webSupplies } from '../../../recipe/web-supplies.js';
import { Vae } from '../../../vision/vae.js';
import { PAINTING_SIDE, VIEW_AREA, VIEW_SIDE, VIEW_UNIT, ViewSampler } from '../../../vision/view.js';
import { type Recording, record } from './recording.js';

export interface Sight {
  scores: Scores;
  /** Absent if the eye is closed. */
  view?: ImageData;
  reconstruction?: ImageData;
}

const easel = new Easel({ width: PAINTING_SIDE, height: PAINTING_SIDE });
const sampler = new ViewSampler(new Workspace());
let made: Promise<{ recording: Recording; vae: Vae }> | undefined;

async function make(recipe: CreatureRecipe): NonNullable<typeof made> {
  const web = webSupplies((hash) => `/api/models/${hash}`);
  const [model] = await Promise.all([web.visionModel(recipe.visionModel), web.physics()]);
  return {
    recording: await record(recipe, { ...web, visionModel: () => Promise.resolve(model) }),
    vae: new Vae(model),
  };
}

function inkImage(levels: Float32Array): ImageData {
  const image = new ImageData(VIEW_SIDE, VIEW_SIDE);
  image.data.fill(255);
  for (let i = 0; i < VIEW_AREA; i++) image.data.fill(255 * (1 - levels[i]), 4 * i, 4 * i + 3);
  return image;
}

/** A worker serves one recipe. */
const api = {
  async record(recipe: CreatureRecipe): Promise<Recording> {
    return (await (made ??= make(recipe))).recording;
  },

  async sight(recipe: CreatureRecipe, step: number): Promise<Sight> {
    const { recording, vae } = await (made ??= make(recipe));
    const { drawing, markCounts, ticks, stepsPerTick } = recording;
    const tick = Math.floor(step / stepsPerTick);
    const { gaze } = ticks[tick];
    const seen = easel.show(drawing, undefined, tick === 0 ? 0 : markCounts[tick * stepsPerTick - 1]);
    examine(seen, 'dark', (picture) => sampler.show(picture.inkLevels()));
    const { scores } = measure(easel.show(drawing, undefined, markCounts[step]), 'fitness');
    if (!gaze) return { scores };
    sampler.sample(gaze).forEach((level, i) => (vae.views[i] = level / VIEW_UNIT));
    vae.forward();
    return { scores, view: inkImage(vae.views), reconstruction: inkImage(vae.reconstructions()) };
  },
};

export type CreatureWorker = typeof api;
expose(api);
