// Who is born into each place of a brood.
import * as z from 'zod';
import type { Random } from '../math/random.js';
import type { Recipe } from '../recipe/recipe.js';
import { type Artist, childOf, founderAt, parentsAt, strayingSettings } from './children.js';

export const BROOD_SIZE = 12;
/** Once there is a taste, each place after the first few goes to the best of so many children. */
export const SCREENING = { unscreened: 4, contenders: 3 };
/** The first brood of one picture strays further than most, so that there is something to choose. */
const FIRST_STRAY = 0.6;

export function broodSettings(
  artist: Artist,
): z.ZodObject<ReturnType<typeof strayingSettings>['shape'] & Record<'cross' | 'screen', z.ZodDefault<z.ZodBoolean>>> {
  return strayingSettings(artist).extend({
    cross: z.boolean().default(true).describe('with several picks, give half of the children two parents'),
    screen: z.boolean().default(true).describe('let the taste that the picks have taught screen extra children'),
  });
}

export type BroodSettings = z.output<ReturnType<typeof broodSettings>>;

export interface Parent {
  name: string;
  recipe: Recipe;
}

export interface Child {
  recipe: Recipe;
  /** Their names. The first gives the traits that are locked. */
  parents: string[];
}

/** Each call gives another child for a place. The same seed always gives the same ones. */
export type Births = (place: number, random: Random) => Child;

/** The first brood: a picture and its children, or a mixture of an artist's presets. */
export function firstBirths(start: Recipe | Artist, seed: number): Births {
  return (place, random) => {
    if (typeof start === 'string') return { recipe: founderAt(place, start, seed, random), parents: [] };
    return { recipe: place === 0 ? start : childOf(start, undefined, { stray: FIRST_STRAY }, random), parents: [] };
  };
}

export function birthsFrom(picks: readonly Parent[], settings: BroodSettings): Births {
  return (place, random) => {
    const parents = parentsAt(place, picks, settings.cross, random);
    const recipe = childOf(parents[0].recipe, parents.at(1)?.recipe, settings, random);
    return { recipe, parents: parents.map(({ name }) => name) };
  };
}
