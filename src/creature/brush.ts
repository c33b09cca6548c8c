import { BLACK } from '../drawing/drawing.js';
import { sin } from '../math/functions.js';
import type { Vector } from '../math/space.js';
import { CANVAS_SIDE, type Canvas } from './canvas.js';
import type { World } from './world.js';

const LARGEST_RADIUS = CANVAS_SIDE / 64;
/** The brush touches when its lowest corner is this near the floor. */
const REACH = 0.02;

/** A part of the body that leaves a dab in each step in which it touches the canvas. */
export class Brush {
  /** Where it last touched the canvas or, until it has, the point below it: the world's x and z. */
  x: number;
  y: number;
  private hasTouched: boolean = false;
  private radius: number = 0;
  private readonly corner: Vector = [0, 0, 0];

  constructor(
    private readonly world: World,
    private readonly part: number,
  ) {
    this.x = world.poses.centre(part, 0);
    this.y = world.poses.centre(part, 2);
  }

  /** From -1, which withholds the ink, to 1. */
  press(output: number): void {
    const swell = sin((Math.PI * (output + 1)) / 4);
    this.radius = swell * swell * LARGEST_RADIUS;
  }

  touch(canvas: Canvas): void {
    const { poses, body } = this.world;
    const corner = poses.lowestCorner(this.part, body.parts[this.part].size, this.corner);
    if (corner[1] <= REACH && canvas.holds(corner[0], corner[2])) {
      this.hasTouched = true;
      this.x = corner[0];
      this.y = corner[2];
      if (this.radius > 0) canvas.dab(this.x, this.y, this.radius, BLACK);
    } else if (!this.hasTouched) {
      this.x = poses.centre(this.part, 0);
      this.y = poses.centre(this.part, 2);
    }
  }
}
