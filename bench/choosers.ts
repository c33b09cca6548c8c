// Simulated people who pick from a brood. Each likes something that is none of the measures which a taste learns from.
import sharp from 'sharp';

const SIDE = 96;

type Rgb = [red: number, green: number, blue: number];
/** A picture's pixels, squeezed to a square. */
type Look = (across: number, down: number) => Rgb;

function average(valueAt: (across: number, down: number) => number, step: number = 0): number {
  let total = 0;
  for (let down = step; down < SIDE - step; down++) {
    for (let across = step; across < SIDE - step; across++) total += valueAt(across, down);
  }
  return total / (SIDE - 2 * step) ** 2;
}

const distance = (a: Rgb, b: Rgb): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** How much of a picture is near a colour. */
function shareOf(look: Look, colour: Rgb): number {
  return Math.sqrt(average((x, y) => Math.exp(-((distance(look(x, y), colour) / 80) ** 2))));
}

export const LIKINGS: Record<string, (look: Look) => number> = {
  teal: (look) => shareOf(look, [20, 140, 140]),
  'crimson with gold': (look) => Math.sqrt(shareOf(look, [190, 30, 60]) * shareOf(look, [235, 180, 60])),
  'bold shapes': (look) =>
    average(
      (x, y) => Math.max(0, distance(look(x, y), look(x + 6, y + 6)) - 1.5 * distance(look(x, y), look(x + 1, y + 1))),
      6,
    ),
  'a busy middle in a calm surround': (look) =>
    average(
      (x, y) => distance(look(x, y), look(x + 1, y + 1)) * (0.36 - Math.hypot(x / SIDE - 0.5, y / SIDE - 0.5)),
      1,
    ),
  'warm beside cool': (look) => {
    const warmth = ([red, , blue]: Rgb): number => red - blue;
    return Math.sqrt(average((x, y) => Math.max(0, -warmth(look(x, y)) * warmth(look(x + 3, y + 3))), 3));
  },
};

export async function likingOf(name: string, file: string): Promise<number> {
  const pixels = await sharp(file).removeAlpha().resize(SIDE, SIDE, { fit: 'fill' }).raw().toBuffer();
  return LIKINGS[name]((across, down) => {
    const at = 3 * (down * SIDE + across);
    return [pixels[at], pixels[at + 1], pixels[at + 2]];
  });
}
