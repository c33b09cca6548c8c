import { resolve } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { toHex } from '../src/drawing/colour.js';
import type { Drawing } from '../src/drawing/drawing.js';
import { place, withLongerSide } from '../src/drawing/page.js';
import { strokesOf } from '../src/drawing/strokes.js';
import { supplies } from '../src/files/supplies.js';
import { rasterise } from '../src/media/easel.js';
import { draw } from '../src/recipe/draw.js';
import { paintingRecipe } from '../src/recipe/painting.js';
import { bowerbird } from './cli.js';
import { median, milliseconds, report, time } from './timing.js';

/** The heaviest preset in each medium. */
const PIECES = {
  ink: 'paint --preset cursive',
  wash: 'paint --preset regatta',
  enamel: 'paint --preset thicket',
  line: 'paint --preset corona',
  sand: 'crabs --preset beach',
};
const BRISTLES = 46;

for (const [medium, piece] of Object.entries(PIECES)) {
  const print = (paper: string, style: string): ReturnType<typeof bowerbird> =>
    bowerbird(`${piece} --seed 101 --medium ${style} --paper ${paper} -o print.png --force`);
  const [own, flat] = [print('A2', medium).elapsed, print('A2', 'flat').elapsed];
  report(`an A2 in ${medium} / in flat`, own / flat, ['at most', 4], milliseconds(own, flat));
  report(`MB for an A1 in ${medium}`, print('A1', medium).memory, ['at most', 1000], 'peak');
}

const pairs = [101, 102, 103, 104, 105].map((seed) =>
  [`paint --seed ${seed}`, `render ${resolve('examples/wide.json')}`].map(
    (words) => bowerbird(`${words} -o x.png --force`).elapsed,
  ),
);
const [painting, rendering] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
report('paint / render wide.json', painting / rendering, ['at most', 2.5], milliseconds(painting, rendering));

/** Each stroke as bristles side by side, each a translucent line. It has no paper, and no pigments that mix. */
function drawBristles({ bounds, marks }: Drawing, side: number): void {
  const size = withLongerSide(bounds, side);
  const { scale, originX, originY } = place(bounds, size);
  const context = createCanvas(size.width, size.height).getContext('2d');
  const { x, y, radius, colour } = marks;
  context.globalAlpha = 0.5;
  context.lineCap = context.lineJoin = 'round';
  for (const stroke of strokesOf(marks)) {
    context.strokeStyle = toHex(colour[stroke[0]]);
    context.lineWidth = (4 * scale * radius[stroke[stroke.length >> 1]]) / BRISTLES;
    for (let bristle = 0; bristle < BRISTLES; bristle++) {
      context.beginPath();
      stroke.forEach((mark, i) => {
        const [before, after] = [stroke[i - 1] ?? mark, stroke[i + 1] ?? mark];
        const angle = Math.atan2(y[after] - y[before], x[after] - x[before]);
        const aside = radius[mark] * ((2 * bristle) / (BRISTLES - 1) - 1);
        context.lineTo(
          originX + (x[mark] - aside * Math.sin(angle)) * scale,
          originY + (y[mark] + aside * Math.cos(angle)) * scale,
        );
      });
      context.stroke();
    }
  }
  context.getImageData(0, 0, size.width, size.height);
}

for (const [medium, preset] of [
  ['ink', 'cursive'],
  ['wash', 'regatta'],
] as const) {
  const drawing = await draw(paintingRecipe({ preset, seed: 101 }), supplies());
  const [theirs, ours] = [
    await time(() => drawBristles(drawing, 2048), 3),
    await time(() => rasterise(drawing, 2048, { medium }), 3),
  ];
  report(`@napi-rs/canvas's bristles / ${medium}`, theirs / ours, ['at least', 2], milliseconds(theirs, ours));
}
