// What the same work takes without Bowerbird's own code.
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { toHex } from '../src/drawing/colour.js';
import type { Drawing } from '../src/drawing/drawing.js';
import { place } from '../src/drawing/page.js';
import { evaluate } from '../src/evolution/evaluation.js';
import { supplies, threadPhysics } from '../src/files/supplies.js';
import { relativeOf } from './creatures.js';

/** Fills are queued, so reading a pixel is what makes the canvas paint. */
export function paintOnCanvas({ bounds, background, marks }: Drawing, side: number): Canvas {
  const canvas = createCanvas(side, side);
  const context = canvas.getContext('2d');
  const { scale, originX, originY } = place(bounds, { width: side, height: side });
  context.fillStyle = toHex(background);
  context.fillRect(0, 0, side, side);
  for (let i = 0; i < marks.x.length; i++) {
    if (marks.colour[i] !== marks.colour[i - 1]) context.fillStyle = toHex(marks.colour[i]);
    context.beginPath();
    context.arc(originX + marks.x[i] * scale, originY + marks.y[i] * scale, marks.radius[i] * scale, 0, 2 * Math.PI);
    context.fill();
  }
  context.getImageData(0, 0, 1, 1);
  return canvas;
}

let warmedUp: Promise<unknown> | undefined;

/** The milliseconds that this thread spends inside the physics engine's step during `work`. */
export async function timeInPhysics(work: () => Promise<unknown>): Promise<number> {
  const physics = await threadPhysics();
  // The engine replaces a function at its first call, which would undo the timing, and compiles it well only after some use.
  await (warmedUp ??= evaluate(relativeOf(0), supplies()));
  const step = physics._HP_World_Step;
  let spent = 0;
  physics._HP_World_Step = (world, seconds) => {
    const start = performance.now();
    const result = step(world, seconds);
    spent += performance.now() - start;
    return result;
  };
  await work().finally(() => (physics._HP_World_Step = step));
  return spent;
}
