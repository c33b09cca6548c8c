import { range } from 'd3-array';
import { useMemo } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { Recipe } from '../../../recipe/recipe.js';
import { LARGEST_SEED, drawSeed } from '../../../settings/fields.js';
import { Thumbnails } from './thumbnails.js';

export const FIRST_SEED = 1;
const SEEDS_SHOWN = 12;

interface SeedGridProps {
  recipe: Recipe;
  seed: number;
  /** `recipe` with another seed. */
  reseed: (seed: number) => Recipe;
  startWorker: () => Worker;
  onPick: (seed: string) => void;
}

/** The piece with its own seed, and with those that follow. */
export function SeedGrid({ recipe, seed, reseed, ...others }: SeedGridProps): JSX.Element {
  const first = Math.min(seed, LARGEST_SEED + 1 - SEEDS_SHOWN);
  const pieces = useMemo(
    () => range(first, first + SEEDS_SHOWN).map((each) => ({ name: String(each), recipe: reseed(each) })),
    [recipe],
  );
  return <Thumbnails label="Seeds" pieces={pieces} side={400} chosen={String(seed)} {...others} />;
}

interface SeedButtonsProps {
  showsSeeds: boolean;
  onShow: (showsSeeds: boolean) => void;
  onPick: (seed: string) => void;
}

export function SeedButtons({ showsSeeds, onShow, onPick }: SeedButtonsProps): JSX.Element {
  return (
    <>
      <button type="button" aria-pressed={showsSeeds} onClick={() => onShow(!showsSeeds)}>
        Seeds
      </button>
      <button type="button" onClick={() => onPick(String(drawSeed()))}>
        Shuffle
      </button>
    </>
  );
}
