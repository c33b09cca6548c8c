// Colours drift in CIE LCh, where a turn of hue keeps lightness, so a palette's tones stay in their order.
import { colord, extend } from 'colord';
import lch from 'colord/plugins/lch';
import { clamp, exp } from '../math/functions.js';
import type { Random } from '../math/random.js';
import { NO_GROUND } from '../media/style.js';
import type { Recipe } from '../recipe/recipe.js';
import { type Trait, valuesAt } from './trait.js';

extend([lch]);

/** Standard deviations: of lightness from 0 to 100, of the logarithm of chroma, and of hue in degrees. */
const SPREAD = { palette: [2.5, 0.12, 12], ink: [3, 0.12, 8], ground: [1.2, 0.16, 7] };
/** At a step of 1, this share of palettes has one ink turned to any hue, with at least this chroma. */
const NEW_INK = { chance: 0.2, chroma: 30 };

/** More is garish. Greens and blues turn so sooner than warm colours, and above all when they are light. */
function mostChroma(lightness: number, hue: number): number {
  const coolness = clamp(Math.min(hue - 85, 290 - hue) / 25, 0, 1);
  return 80 - coolness * (36 + 1.3 * Math.max(0, lightness - 68));
}

function changeOf(spreads: number[], random: Random, step: number): number[] {
  return spreads.map((spread) => random.normal(0, spread * step));
}

function changed(colour: string, [lighter, richer, turn]: number[], leastChroma: number = 0): string {
  const { l, c, h } = colord(colour).toLch();
  const [lightness, hue] = [clamp(l + lighter, 2, 99), (((h + turn) % 360) + 360) % 360];
  // A colour that the user has made bolder than that stays so.
  const most = mostChroma(lightness, hue) + Math.max(0, c - mostChroma(l, h));
  return colord({ l: lightness, c: Math.min(Math.max(c * exp(richer), leastChroma), most), h: hue }).toHex();
}

/** The inks move together, and each a little by itself. */
export function driftedInks(inks: readonly string[], random: Random, step: number): string[] {
  const shared = changeOf(SPREAD.palette, random, step);
  const renewed = random.uniform() < NEW_INK.chance * step ? random.integer(0, inks.length - 1) : undefined;
  return inks.map((ink, index) => {
    if (index === renewed) return changed(ink, [0, 0, random.uniform(0, 360)], NEW_INK.chroma);
    const own = changeOf(SPREAD.ink, random, step);
    return changed(
      ink,
      own.map((change, i) => change + shared[i]),
    );
  });
}

export function driftedGround(ground: string, random: Random, step: number): string {
  return changed(ground, changeOf(SPREAD.ground, random, step));
}

/** A trait of an artist's own colours, with those that a style lays over them. */
export function paletteTrait<R extends Recipe>(own: Trait<R>): Trait<R> {
  return {
    chance: own.chance,
    take: (recipe, donor) => ({
      ...own.take!(recipe, donor),
      style: { ...recipe.style, ...valuesAt(donor.style ?? {}, ['inks', 'ground']) },
    }),
    drift(recipe, random, step) {
      const { medium, inks, ground } = recipe.style ?? {};
      const style = {
        medium,
        inks: inks && driftedInks(inks, random, step),
        ground: ground && ground !== NO_GROUND ? driftedGround(ground, random, step) : ground,
      };
      return { ...own.drift(recipe, random, step), style };
    },
  };
}
