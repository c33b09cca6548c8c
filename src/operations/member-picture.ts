// A thread's part in breeding. A child is painted first, and measured later, while the breeder looks at it.
import { SEEN, scoresForPicks } from '../breeding/picks.js';
import type { Scores } from '../critic/measure.js';
import { imageForTaste } from '../critic/taste.js';
import { toSharpWithAlpha } from '../files/images.js';
import { sharp } from '../files/sharp.js';
import { supplies } from '../files/supplies.js';
import { draw } from '../recipe/draw.js';
import type { Recipe } from '../recipe/recipe.js';

/** A creature that has tipped over or stood still leaves fewer marks than this. */
const FEWEST_MARKS = 200;

export interface MemberPicture {
  png: Uint8Array;
  isBare: boolean;
}

export async function paintMember({ recipe, modelFiles }: { recipe: Recipe; modelFiles: string[] }): Promise<MemberPicture> {
  const drawing = await draw(recipe, supplies(modelFiles));
  const png = await toSharpWithAlpha(imageForTaste(SEEN, drawing, recipe.style)).png({ compressionLevel: 1 }).toBuffer();
  return { png, isBare: drawing.marks.x.length < FEWEST_MARKS };
}

export async function measureMember(png: Uint8Array): Promise<Scores> {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  return scoresForPicks({ data, width: info.width, height: info.height, channels: 4 });
}
