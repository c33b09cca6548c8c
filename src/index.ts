// The core: it runs in Node and in a browser.
export { type Bounds, type Colour, type Drawing, type Marks } from './drawing/drawing.js';
export type { Page, Size } from './drawing/page.js';
export { type Pixels, rasterise } from './drawing/raster.js';

export { measure, measureDrawing } from './critic/critic.js';
export type { Judgement, Scores } from './critic/measure.js';
export { MEASURES, type MeasureName } from './critic/measures.js';

export { type VisionModel, unpackModel } from './vision/model.js';
export { BODIES, HEXAPOD } from './creature/body/bodies.js';
export type { Genome } from './creature/body/genome.js';
export type { Creature } from './creature/rollout.js';
export { type Physics, loadPhysics } from './creature/world/world.js';

export { PRESETS } from './crabs/presets.js';
export type { CrabSettings } from './crabs/settings.js';

export { type Artwork, type Supplies, draw } from './recipe/draw.js';
export { webSupplies } from './recipe/web-supplies.js';
export { type Recipe, checkRecipe, crabRecipe } from './recipe/recipe.js';

export { Cma } from './search/cma.js';
export { type Evaluator, type Job, type Result, evaluate } from './evolution/evaluation.js';
export { type Candidate, type Generation, generations } from './evolution/generations.js';
export type { ObjectiveFunction, Painting } from './evolution/objective.js';
export { type Search, weightSearch } from './evolution/weight-search.js';
export { type EvolutionSettings, evolutionSettings } from './evolution/settings.js';

export { InputError } from './settings/errors.js';
