import type { Scores } from '../critic/measure.js';
import { type Photo, aspectOf } from '../drawing/photo.js';
import { mean } from '../math/functions.js';
import type { Style } from '../media/style.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import type { Evaluator, Job, Result } from './evaluation.js';
import { readObjective } from './objective.js';
import type { ScoringSettings } from './settings.js';
import { type Solution, recipeOfSolution } from './solution.js';

/** A creature's recipe, and how it did. All is of its first pose, but for the objective, which is the mean of all. */
export interface Candidate extends Result {
  recipe: CreatureRecipe;
  /** One for each pose. */
  rollouts: Result[];
  /** The search's own figures for it, such as its novelty. */
  remarks: Scores;
}

export interface EvaluationContext {
  settings: ScoringSettings & Style & { pictures?: Photo[]; freshPoses?: boolean };
  /** It picks the pictures, if there are several, and the poses, if they are fresh. */
  generation?: number;
  firstPose?: number;
  /** The hash of the model that the creatures see through. */
  visionModel: string;
  evaluator: Evaluator;
}

/** Lets a creature paint from each of its starting poses. If any rollout has no objective, neither has the creature. */
export async function tryCreature(
  creature: Solution,
  { settings, visionModel, evaluator, generation = 0, firstPose = 0 }: EvaluationContext,
  { descriptors, trajectory }: Pick<Job, 'descriptors' | 'trajectory'> = {},
): Promise<Candidate> {
  const { pictures, freshPoses } = settings;
  const recipes = Array.from({ length: settings.rollouts }, (_, turn) => {
    // With several pictures, each pose also brings the next picture, so that a creature learns none by heart.
    const pose = firstPose + (pictures || freshPoses ? generation * settings.rollouts : 0) + turn;
    const picture = pictures?.[pose % pictures.length];
    const own = picture ? { ...settings, picture, aspect: aspectOf(picture) } : settings;
    return { ...recipeOfSolution(creature, own, visionModel), pose };
  });
  const job = {
    objective: readObjective(settings.objective, settings.taste),
    ...(descriptors && { descriptors }),
    ...(trajectory && { trajectory }),
  };
  const rollouts = await Promise.all(recipes.map((recipe) => evaluator({ recipe, ...job })));
  const objectives = rollouts.flatMap(({ objective }) => objective ?? []);
  const objective = objectives.length < rollouts.length ? null : mean(objectives);
  return { ...rollouts[0], objective, recipe: recipes[0], rollouts, remarks: {} };
}
