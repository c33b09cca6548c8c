// A search that varies whole styles, as a person's breeding does, and not only weights.
import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { childOf, parentsAt, presetsLike } from '../breeding/children.js';
import { Random } from '../math/random.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import type { Archive } from '../search/archive.js';
import type { Optimiser, Values } from '../search/search.js';
import { checkPacked } from '../settings/check.js';
import { SHIPPED_MODEL_HASH } from '../vision/model.js';
import { type Solution, firstSolution, recipeOfSolution, solutionOf, solutionSchema } from './solution.js';
import type { EvolutionSettings } from './settings.js';

/** The share of a generation that are parents of the next. */
const PARENT_SHARE = 1 / 4;
/** In the archive search, the share of the parents that are founders. */
const FOUNDER_SHARE = 3 / 8;

/** The indices of the best of some values, with all that tie with them. The worst are among them only if all are equal. */
export function bestOf(values: Values): number[] {
  const numbers = values.map((value) => value ?? -Infinity);
  const sorted = numbers.toSorted((a, b) => (a === b ? 0 : b - a));
  const [bar, worst] = [sorted[Math.ceil(PARENT_SHARE * values.length) - 1], sorted.at(-1)];
  return [...numbers.keys()].filter((i) => numbers[i] >= bar && (numbers[i] !== worst || sorted[0] === worst));
}

/** The next parents are the best of a generation or, in the archive search, any of the map's elites, as in MAP-Elites. */
export class Breeder implements Optimiser<Solution> {
  /** The run's own creature. A map of styles starts from every preset too. */
  private readonly founders: Solution[];
  private parents: Solution[];
  private brood: Solution[] = [];

  constructor(
    private readonly settings: EvolutionSettings,
    saved?: Uint8Array,
  ) {
    const own = firstSolution(settings);
    const presets = settings.search === 'archive' ? presetsLike(this.recipeOf(own), settings.lock) : [];
    this.founders = [own, ...presets.map(solutionOf)];
    this.parents = saved ? checkPacked(z.array(solutionSchema), saved, 'The saved search') : this.founders;
  }

  get stepSize(): number {
    return this.settings.stray;
  }

  ask(generation: number): Solution[] {
    const { seed, population } = this.settings;
    const parents = this.parents.map((parent) => this.recipeOf(parent));
    this.brood = Array.from({ length: population }, (_, place) => {
      const random = Random.of(seed, 'brood', generation, place);
      const [parent, mate] = parentsAt(place, parents, true, random);
      return solutionOf(childOf(parent, mate, this.settings, random) as CreatureRecipe);
    });
    return this.brood;
  }

  tell(values: Values, generation: number, { elites }: Archive<Solution>): void {
    const { search, seed, population } = this.settings;
    if (search !== 'archive' || elites.length === 0) this.parents = bestOf(values).map((index) => this.brood[index]);
    else {
      const random = Random.of(seed, 'elites', generation);
      // Without fresh blood, the descendants of a few presets soon hold every cell.
      const founders = random.shuffled(this.founders).slice(0, Math.ceil(FOUNDER_SHARE * population));
      const chosen = random.shuffled(elites).slice(0, population - founders.length);
      this.parents = [...founders, ...chosen.map(({ solution }) => solution)];
    }
  }

  restart(solution: Solution): void {
    this.parents = [solution];
  }

  save(): Uint8Array {
    return encode(this.parents, { ignoreUndefined: true });
  }

  /** Breeding never looks at the vision model, so any will do. */
  private recipeOf(solution: Solution): CreatureRecipe {
    return recipeOfSolution(solution, this.settings, SHIPPED_MODEL_HASH);
  }
}
