// A thread's part in breeding. A child is painted first, and measured later, while the breeder looks at it.
import { SEEN, scoresForPicks } from '../breeding/picks.js';
import type { Scores } from '../critic/measure.js';
import type { Image } from '../critic/resize.js';
import { imageForTaste } from '../critic/taste.js';
import { channelsOf } from '../drawing/colour.js';
import type { Colour } from '../drawing/drawing.js';
import { toSharpWithAlpha } from '../files/images.js';
import { sharp } from '../files/sharp.js';
import { supplies } from '../files/supplies.js';
import { groundOf } from '../media/style.js';
import { draw } from '../recipe/draw.js';
import type { Recipe } from '../recipe/recipe.js';

/** A picture is bare if fewer than this share of its pixels differ from the ground by so many levels, as when a creature has tipped over. */
const BARE = { share: 0.03, levels: 48 };

export interface MemberPicture {
  png: Uint8Array;
  isBare: boolean;
}

function isBare({ data }: Image, ground: Colour): boolean {
  const [red, green, blue] = channelsOf(ground);
  let marked = 0;
  for (let at = 0; at < data.length; at += 4) {
    const difference = Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue);
    if (data[at + 3] > 0 && difference > BARE.levels) marked++;
  }
  return marked < (BARE.share * data.length) / 4;
}

export async function paintMember({
  recipe,
  modelFiles,
}: {
  recipe: Recipe;
  modelFiles: string[];
}): Promise<MemberPicture> {
  const drawing = await draw(recipe, supplies(modelFiles));
  const image = imageForTaste(SEEN, drawing, recipe.style);
  const png = await toSharpWithAlpha(image).png({ compressionLevel: 1 }).toBuffer();
  return { png, isBare: isBare(image, groundOf(drawing, recipe.style)) };
}

export async function measureMember(png: Uint8Array): Promise<Scores> {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  return scoresForPicks({ data, width: info.width, height: info.height, channels: 4 });
}
