// Pictures for the portraitist to practise on: soft and hard shapes, with wide blank spaces that it should learn to leave.
import { mkdirSync } from 'node:fs';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import sharp from 'sharp';

const COUNT = 31;

export async function writeTrainingPictures(folder) {
  const generator = xoroshiro128plus(1);
  generator.jump();
  const between = (low, high) => Math.round(low + (high - low) * uniformFloat64(generator));
  mkdirSync(folder, { recursive: true });
  for (let picture = 0; picture < COUNT; picture++) {
    const [width, height] = picture % 2 ? [128, between(85, 128)] : [between(85, 128), 128];
    const shapes = Array.from({ length: between(3, 9) }, () => {
      const [x, y, grey] = [between(0, width), between(0, height), between(0, 190)];
      return `<ellipse cx="${x}" cy="${y}" rx="${between(6, 42)}" ry="${between(6, 30)}"
        transform="rotate(${between(0, 180)} ${x} ${y})" fill="rgb(${grey},${grey},${grey})"/>`;
    });
    await sharp(Buffer.from(`<svg width="${width}" height="${height}">${shapes.join('')}</svg>`))
      .flatten({ background: 'white' })
      .blur(between(1, 8) / 2)
      .toFile(`${folder}/${picture}.png`);
  }
}
