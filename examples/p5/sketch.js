// A creature is stepped live, p5 draws its marks its own way, and Bowerbird's critic measures p5's canvas.
// Serve the package's folder, as with `npx serve`, and open examples/p5/. Click for another painting.
/* global p5, document */
import { createEnvironment, createPolicy, measure, paintingRecipe, webSupplies } from '../../dist/browser/bowerbird.js';

const SIDE = 640;
/** A step takes well under a millisecond, so these leave most of a frame free. */
const STEPS_A_FRAME = 6;
const css = (colour) => `#${colour.toString(16).padStart(8, '0')}`;
const say = (text) => (document.querySelector('p').textContent = text);

const recipe = paintingRecipe({ preset: 'regatta', aspect: 1, seed: 1 });
const environment = await createEnvironment(recipe, webSupplies());

new p5((p) => {
  let [pose, drawn] = [0, 0];
  let policy, state;

  function begin() {
    [policy, state, drawn] = [createPolicy(recipe), environment.reset({ pose: ++pose }), 0];
    p.background('#f7f3ea');
    say('Painting…');
    p.loop();
  }

  /** Each new mark becomes a short stitch. */
  function stitch({ bounds, marks }) {
    p.scale(SIDE / bounds.width);
    p.translate(-bounds.left, -bounds.top);
    p.strokeWeight(0.015);
    for (; drawn < marks.x.length; drawn++) {
      const [x, y, radius] = [marks.x[drawn], marks.y[drawn], marks.radius[drawn]];
      p.stroke(css(marks.colour[drawn]));
      p.line(x - radius, y + radius, x + radius, y - radius);
    }
  }

  p.setup = () => {
    p.createCanvas(SIDE, SIDE);
    p.pixelDensity(1);
    begin();
  };

  p.draw = () => {
    for (let i = 0; i < STEPS_A_FRAME && !state.done; i++) state = environment.step(policy.act(state.observation));
    stitch(environment.drawing);
    if (!state.done) return;
    p.noLoop();
    const { scores } = measure(p.drawingContext.getImageData(0, 0, SIDE, SIDE), ['dimension', 'colourfulness']);
    say(`Fractal dimension ${scores.dimension.toFixed(2)}, colourfulness ${scores.colourfulness.toFixed(1)}`);
  };

  p.mousePressed = begin;
});
