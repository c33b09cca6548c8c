import { type CreatureRecipe, creatureRecipe } from '../recipe/recipe.js';
import type { Evaluator, Result } from './evaluation.js';
import type { Search } from './search.js';
import type { EvolutionSettings } from './settings.js';

/** A creature's recipe, and how it did. */
export interface Candidate extends Result {
  recipe: CreatureRecipe;
}

export interface Generation {
  /** From 0. */
  number: number;
  /** The step size that its candidates were drawn with. */
  stepSize: number | null;
  candidates: Candidate[];
}

export interface Evolution {
  settings: EvolutionSettings;
  /** The hash of the model that the creatures see through. */
  visionModel: string;
  search: Search;
  evaluator: Evaluator;
}

/** The generation loop, from generation `first` on. Each is yielded once the search has learnt from it. */
export async function* generations(
  { settings, visionModel, search, evaluator }: Evolution,
  first: number = 0,
): AsyncGenerator<Generation> {
  for (let number = first; number < settings.generations; number++) {
    const recipes = search.ask().map((creature) => creatureRecipe(creature, settings, visionModel));
    const stepSize = search.stepSize?.() ?? null;
    const results = await Promise.all(recipes.map((recipe) => evaluator({ recipe, objective: settings.objective })));
    search.tell(results);
    yield { number, stepSize, candidates: results.map((result, index) => ({ ...result, recipe: recipes[index] })) };
  }
}

/** The one with the highest objective. Of equals, the first. */
export function fittest<T extends { objective: number | null }>(entries: readonly T[]): T {
  return entries.reduce((best, entry) =>
    (entry.objective ?? -Infinity) > (best.objective ?? -Infinity) ? entry : best,
  );
}
