// The core: it runs in Node and in a browser.
export type { Bounds, Colour, Drawing, Marks } from './drawing/drawing.js';
export type { Page, Size } from './drawing/page.js';
export { type Pixels } from './drawing/raster.js';
export { rasterise } from './media/easel.js';
export type { Medium, Painter, Surface } from './media/medium.js';
export type { Style } from './media/style.js';
export type { Octave, Tile } from './media/tile.js';
export type { Placement } from './drawing/page.js';
export { toSvg } from './drawing/svg.js';

export { measure, measureDrawing } from './critic/critic.js';
export type { Judgement, Measure, Scores } from './critic/measure.js';
export { MEASURES, type MeasureName } from './critic/measures.js';
export type { Ink, Picture } from './critic/picture.js';
export { type Lesson, type Rated, learnTaste } from './critic/learning.js';
export { type Taste, checkTaste, rateDrawing, rateImage, scoresForTaste } from './critic/taste.js';
export type { Image } from './critic/resize.js';

export { type VisionModel, unpackModel } from './vision/model.js';
export { BODIES, HEXAPOD } from './creature/body/bodies.js';
export type { Genome } from './creature/body/genome.js';
export type { Brush, BrushKind, Limb } from './creature/brushes/brush.js';
export type { Environment, StepResult } from './creature/environment.js';
export type { Policy, PolicyKind, Spaces } from './creature/policies/policy.js';
export type { Creature, Rollout } from './creature/rollout.js';
export type { Trajectory } from './creature/trajectory.js';
export type { CreatureSettings } from './creature/settings.js';
export { type Physics, loadPhysics } from './creature/world/world.js';

export { PRESETS, type PresetName } from './crabs/presets.js';
export type { CrabSettings } from './crabs/settings.js';

export { type Artwork, type Supplies, draw } from './recipe/draw.js';
export { type Plugin, type PluginId, usePlugin } from './recipe/plugins.js';
export type { CrabRecipe, CreatureRecipe, EnvironmentSettings, Recipe, RecipeInput } from './recipe/recipe.js';
export { checkRecipe, crabRecipe, creatureRecipe, withStyle } from './recipe/recipe.js';
export { PAINTING_PRESETS, type PaintingPreset, type PaintingPresetName } from './creature/presets.js';
export { type PaintingSettings, paintingRecipe } from './recipe/painting.js';
export { createEnvironment, createPolicy, weightCount } from './recipe/stepping.js';
export { webSupplies } from './recipe/web-supplies.js';

export { Archive, type Champion, type Elite, type Scored } from './search/archive.js';
export { Cma } from './search/cma.js';
export type { Axis, Grid } from './search/grid.js';
export type { Optimiser, Ranker, SearchOf, SearchParts, Values } from './search/search.js';
export { composeSearch } from './search/search.js';

export type { Candidate, EvaluationContext } from './evolution/candidate.js';
export { type Evaluator, type Job, type Result, evaluate } from './evolution/evaluation.js';
export { type Evolution, type Generation, type Judge, generations } from './evolution/generations.js';
export type { Objective, ObjectiveFunction, Painting } from './evolution/objective.js';
export { type EvolutionSettings, type ScoringSettings, evolutionSettings } from './evolution/settings.js';
export { type Search, searchParts, weightSearch } from './evolution/weight-search.js';

export { type Picker, judgeByPicks } from './evolution/picking.js';
export type { Solution } from './evolution/solution.js';
export type { BroodSettings } from './breeding/brood.js';
export type { Artist } from './breeding/children.js';

export { InputError } from './settings/errors.js';

// Types that those above mention.
export type { Photo } from './drawing/photo.js';
export type { Body, Part, Joint } from './creature/body/body.js';
export type { EnvironmentSpec } from './creature/environment.js';
export type { Evidence, Chart, InkImage, Series } from './critic/evidence.js';
export type { Workspace, Kernels } from './kernels/workspace.js';
export type { Box } from './math/boxes.js';
export type { Point } from './math/line.js';
export type { Random } from './math/random.js';
export type { Vector, Axes } from './math/space.js';
export type { Gaze } from './vision/view.js';
export type { BrushSettings } from './creature/brushes/brush.js';
export type { Hole } from './drawing/drawing.js';
