// A trait is a part of a recipe that is inherited whole, and that a breeder can lock.
import type { Photo } from '../drawing/photo.js';
import { clamp, exp } from '../math/functions.js';
import type { Random } from '../math/random.js';
import type { Recipe } from '../recipe/recipe.js';

export interface Trait<R extends Recipe> {
  /** The recipe with this trait of the donor's. A trait without it passes on only as part of another. */
  take?: (recipe: R, donor: R) => R;
  /** The other trait that `take` brings with it. */
  brings?: string;
  /** The recipe with this trait changed a little. At a `step` of 1, a child still plainly takes after its parent. */
  drift(recipe: R, random: Random, step: number): R;
  /** The share of children in which it drifts. */
  chance: number;
}

/** What can be bred of one artist's recipes. */
export interface Species<R extends Recipe> {
  traits: Record<string, Trait<R>>;
  /** The presets that can give a trait to a recipe with this photo, or with none. */
  donors(picture?: Photo): { name: string; recipe: R }[];
  /** The child as it is to be painted. It throws an `InputError` if it cannot be. */
  finish(child: R, parent: R): R;
}

/** How a number drifts: by a normal step of this `spread`, in its logarithm unless it `isAdded`. */
export interface Gene {
  least: number;
  most: number;
  spread: number;
  isAdded?: boolean;
  isWhole?: boolean;
}

/** A value that is already out of the gene's range goes no further out. */
export function drifted(value: number, gene: Gene, random: Random, step: number): number {
  const change = random.normal(0, gene.spread * step);
  const moved = gene.isAdded ? value + change : value * exp(change);
  const kept = clamp(moved, Math.min(gene.least, value), Math.max(gene.most, value));
  return gene.isWhole ? Math.floor(kept + random.uniform()) : Number(kept.toPrecision(3));
}

/** New values for those of some numbers that have a gene. */
export function driftedAll<Key extends string>(
  values: Partial<Record<NoInfer<Key>, number>>,
  genes: Record<Key, Gene>,
  random: Random,
  step: number,
): Partial<Record<Key, number>> {
  const entries = (Object.keys(genes) as Key[]).flatMap((key) =>
    values[key] === undefined ? [] : [[key, drifted(values[key], genes[key], random, step)]],
  );
  return Object.fromEntries(entries) as Partial<Record<Key, number>>;
}

/** These keys of an object, those that it lacks included, so that they clear another's. */
export function valuesAt<T extends object, Key extends keyof T>(source: T, keys: readonly Key[]): Pick<T, Key> {
  return Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<T, Key>;
}

/** The medium, which now and then becomes one of these. */
export function mediumTrait<R extends Recipe>(media: string[]): Trait<R> {
  const inMedium = (recipe: R, medium?: string): R => ({ ...recipe, style: { ...recipe.style, medium } });
  return {
    chance: 0.08,
    take: (recipe, donor) => inMedium(recipe, donor.style?.medium),
    drift: (recipe, random, step) => (random.uniform() < step ? inMedium(recipe, random.pick(media)) : recipe),
  };
}
