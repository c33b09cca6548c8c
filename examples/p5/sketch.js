// Bowerbird decides where the marks go, p5 draws them its own way, and Bowerbird's critic measures p5's canvas.
// Serve the package's folder, as with `npx serve`, and open examples/p5/. Click for another colony.
/* global p5, document */
import { crabRecipe, draw, measure } from '../../dist/browser/bowerbird.js';

const SIDE = 640;
const css = (colour) => `#${colour.toString(16).padStart(8, '0')}`;

new p5((p) => {
  let seed = 1;

  async function paint() {
    const { bounds, background, marks } = await draw(crabRecipe({ preset: 'blossom', burrows: 14, seed: seed++ }));
    p.background(css(background));
    p.push();
    p.scale(SIDE / bounds.width);
    p.translate(-bounds.left, -bounds.top);
    // Each pellet becomes a short stitch.
    marks.x.forEach((x, i) => {
      const [y, radius] = [marks.y[i], marks.radius[i]];
      p.stroke(css(marks.colour[i]));
      p.strokeWeight(radius);
      p.line(x - radius, y + radius, x + radius, y - radius);
    });
    p.pop();

    const { scores } = measure(p.drawingContext.getImageData(0, 0, SIDE, SIDE), ['dimension', 'colourfulness']);
    document.querySelector('p').textContent =
      `Fractal dimension ${scores.dimension.toFixed(2)}, colourfulness ${scores.colourfulness.toFixed(1)}`;
  }

  p.setup = async () => {
    p.createCanvas(SIDE, SIDE);
    p.pixelDensity(1);
    p.noLoop();
    await paint();
  };
  p.mousePressed = paint;
});
