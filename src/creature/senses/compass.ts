import type { SenseKind } from './sense.js';

/**
 * No sight of the painting, but a sense of place: where the canvas's centre lies along the torso's axes, and how far off,
 * with the canvas's edges at 1. It has far fewer weights than an eye, so it learns its way about much sooner.
 */
export const compass: SenseKind = {
  observations: ['centre along x', 'centre along y', 'centre along z', 'distance', 'uprightness'],
  actions: [],
  create({ world: { poses }, canvas }) {
    const { width, height } = canvas.drawing.bounds;
    const readings = new Float64Array(5);
    return {
      observe() {
        const [x, z] = [(-2 * poses.centre(0, 0)) / width, (-2 * poses.centre(0, 2)) / height];
        for (let axis = 0; axis < 3; axis++) readings[axis] = x * poses.axis(0, axis, 0) + z * poses.axis(0, axis, 2);
        readings[3] = 2 * Math.sqrt(x * x + z * z) - 1;
        readings[4] = poses.axis(0, 1, 1);
        return readings;
      },
    };
  },
};
