// Paints the studio's picture of each preset, so that it need not simulate them all whenever it opens.
import sharp from 'sharp';
import { PRESETS, crabRecipe, draw, paintingRecipe, rasterise } from 'bowerbird';
import { supplies } from 'bowerbird/node';
import { presetsFor } from '../dist/creature/presets.js';

const SIDE = 320;

const recipes = [
  ...presetsFor(false).map((preset) => [preset, paintingRecipe({ preset, seed: 1 })]),
  ...Object.keys(PRESETS).map((preset) => [preset, crabRecipe({ preset, seed: 1 })]),
];
for (const [name, recipe] of recipes) {
  const { data, ...size } = rasterise(await draw(recipe, supplies()), 2 * SIDE, recipe.style);
  await sharp(data, { raw: { ...size, channels: 4 } })
    .resize(SIDE, SIDE, { fit: 'inside' })
    .removeAlpha()
    .webp({ quality: 80, smartSubsample: true })
    .toFile(`src/studio/app/presets/${name}.webp`);
}
