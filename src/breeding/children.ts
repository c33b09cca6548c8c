// Makes a child's recipe from its parents'.
import * as z from 'zod';
import { Random } from '../math/random.js';
import { hashOf } from '../recipe/hash.js';
import { type Recipe, checkRecipe, withStyle } from '../recipe/recipe.js';
import { InputError, listOf } from '../settings/errors.js';
import { group, number } from '../settings/fields.js';
import { CRABS } from './crabs.js';
import { CREATURES } from './creatures.js';
import type { Species, Trait } from './trait.js';

export type Artist = Recipe['artist'];

const SPECIES = { creature: CREATURES, crabs: CRABS } as Record<Artist, Species<Recipe>>;
const USUAL_STRAY = 0.4;
/** At a stray of 1, each trait is this likely to be a preset's, which brings in what no drift would reach. */
const LEAP_CHANCE = 0.25;
const ATTEMPTS = 50;

const presets: Partial<Record<Artist, { name: string; recipe: Recipe }[]>> = {};

/** Those of an artist's presets that need no photo. */
export function presetsOf(artist: Artist): { name: string; recipe: Recipe }[] {
  return (presets[artist] ??= SPECIES[artist].donors());
}

export function traitsOf(artist: Artist): string[] {
  return Object.keys(SPECIES[artist].traits);
}

/** How an artist's children are to differ from their parents. */
export function strayingSettings(artist: Artist): z.ZodObject<{
  stray: z.ZodDefault<z.ZodNumber>;
  lock: z.ZodOptional<z.ZodType<string[], string | string[]>>;
}> {
  const traits = traitsOf(artist);
  const forms = `some of ${listOf(traits, 'and')}, with commas between them, but not all`;
  const lock = z
    .custom<string | string[]>()
    .transform((given): string[] => [
      ...new Set(
        String(given)
          .toLowerCase()
          .match(/[^\s,]+/g),
      ),
    ])
    .refine((names) => names.length < traits.length && names.every((name) => traits.includes(name)), { error: forms });
  return group({
    stray: number(0, 1).default(USUAL_STRAY).describe('in breeding: how far children stray from their parents'),
    lock: lock.optional().describe(`in breeding: traits that children keep; ${forms}`),
  });
}

export type Straying = z.output<ReturnType<typeof strayingSettings>>;

function freeTraits({ artist }: Recipe, lock: string[]): Trait<Recipe>[] {
  return Object.entries(SPECIES[artist].traits).flatMap(([name, trait]) => (lock.includes(name) ? [] : trait));
}

/** Those that can be taken from another recipe. */
function movableTraits(recipe: Recipe, lock: string[]): Trait<Recipe>[] {
  return freeTraits(recipe, lock).filter(({ take, brings = '' }) => take && !lock.includes(brings));
}

function donorsFor({ artist, settings: { picture } }: Recipe): Recipe[] {
  return (picture ? SPECIES[artist].donors(picture) : presetsOf(artist)).map(({ recipe }) => recipe);
}

/** Each preset, with those traits of a recipe that are locked. */
export function presetsLike<R extends Recipe>(recipe: R, lock: string[] = []): R[] {
  const traits = movableTraits(recipe, lock);
  return donorsFor(recipe).map((donor) => traits.reduce((each, { take }) => take!(each, donor) as R, recipe));
}

/** `urgency` multiplies each trait's chance to drift. */
function attempt(
  parent: Recipe,
  mate: Recipe | undefined,
  { stray, lock = [] }: Straying,
  random: Random,
  urgency: number,
): Recipe {
  const free = freeTraits(parent, lock);
  const movable = random.shuffled(movableTraits(parent, lock));
  const fromMate = mate ? Math.ceil(movable.length / 2) - random.integer(0, Math.min(1, movable.length >> 2)) : 0;
  let child = parent;
  movable.forEach((trait, place) => {
    if (place < fromMate) child = trait.take!(child, mate!);
    if (random.uniform() >= LEAP_CHANCE * stray * stray) return;
    child = trait.take!(child, random.pick(donorsFor(parent)));
  });
  for (const trait of stray > 0 ? free : []) {
    if (random.uniform() < trait.chance * urgency) child = trait.drift(child, random, stray / USUAL_STRAY);
  }
  const { style, ...bare } = JSON.parse(JSON.stringify(SPECIES[parent.artist].finish(child, parent))) as Recipe;
  return withStyle(checkRecipe(bare), style);
}

/**
 * A child of `parent`, with about half its traits from a `mate` if there is one. Locked traits are the parent's exactly.
 * It differs from the parent, unless no change that can be painted is found.
 */
export function childOf(parent: Recipe, mate: Recipe | undefined, straying: Straying, random: Random): Recipe {
  const looksOf = ({ settings, style, ...rest }: Recipe): string =>
    hashOf({ settings, style: style ?? {}, animal: 'body' in rest ? [rest.body, rest.weights] : [] });
  for (let tries = 0; tries < ATTEMPTS; tries++) {
    try {
      const child = attempt(parent, mate, straying, random, 1 + tries);
      if (looksOf(child) !== looksOf(parent)) return child;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return parent;
}

/** Which of some parents the child in a place has: they take turns. With `cross`, every other turn brings a mate. */
export function parentsAt<Parent>(place: number, parents: readonly Parent[], cross: boolean, random: Random): Parent[] {
  const own = place % parents.length;
  const hasMate = cross && parents.length > 1 && (own + Math.floor(place / parents.length)) % 2 === 1;
  return hasMate ? [parents[own], random.pick(parents.toSpliced(own, 1))] : [parents[own]];
}

/** The founder in a place of a mixed brood: each preset once with a seed of its own, and then crosses of them. */
export function founderAt(place: number, artist: Artist, seed: number, random: Random): Recipe {
  const presets = Random.of(seed, 'founders').shuffled(presetsOf(artist).map(({ recipe }) => recipe));
  const [preset, own] = [presets[place % presets.length], random.integer(0, 999_999)];
  const founder: Recipe =
    preset.artist === 'crabs' ? { ...preset, settings: { ...preset.settings, seed: own } } : { ...preset, pose: own };
  const mate = place < presets.length ? undefined : random.pick(presets.filter((each) => each !== preset));
  return childOf(founder, mate, { stray: USUAL_STRAY, lock: mate ? [] : ['gait', 'body'] }, random);
}
