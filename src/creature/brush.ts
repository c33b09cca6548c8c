import { BLACK, type Colour } from '../drawing/drawing.js';
import { sin } from '../math/functions.js';
import { Random } from '../math/random.js';
import type { Vector } from '../math/space.js';
import type { Canvas } from './canvas.js';
import type { Channel, Controller } from './controller.js';
import { inkwell } from './inkwell.js';
import { type Dab, LARGEST_RADIUS, NIBS, type Nib } from './nibs.js';
import type { CreatureSettings } from './settings.js';
import type { World } from './world.js';

/** The brush touches when its lowest corner is this near the floor. */
const REACH = 0.02;

/** A part of the body that leaves ink where it touches the canvas. */
export class Brush {
  /** Where it last touched the canvas or, until it has, the point below it: the world's x and z. */
  x: number;
  y: number;
  private hasTouched: boolean = false;
  private radius: number = 0;
  private colour: Colour = BLACK;
  private readonly corner: Vector = [0, 0, 0];
  private readonly part: number;
  private readonly largest: number;
  private readonly pressure: Channel;
  private readonly ink: () => Colour;
  private readonly nib: Nib;
  private readonly dab: Dab = (across, down, radius) =>
    this.canvas.dab(this.x + across, this.y + down, radius, this.colour);

  /** `number` is its place among the body's brushes. */
  constructor(
    number: number,
    { brush, brushSize, palette, tickRate }: CreatureSettings,
    private readonly world: World,
    private readonly canvas: Canvas,
    controller: Controller,
  ) {
    this.part = world.body.brushes[number];
    this.largest = brushSize * LARGEST_RADIUS;
    this.pressure = controller.channel(`pressure ${number}`);
    this.ink = inkwell(palette, number, controller.channel(`ink ${number}`), tickRate);
    this.nib = NIBS[brush](Random.of('brush', number));
    this.x = world.poses.centre(this.part, 0);
    this.y = world.poses.centre(this.part, 2);
  }

  /** Takes up the controller's outputs. A pressure of -1 withholds the ink. */
  obey(): void {
    const swell = sin((Math.PI * (this.pressure() + 1)) / 4);
    this.radius = swell * swell * this.largest;
    this.colour = this.ink();
  }

  touch(): void {
    const { poses, body } = this.world;
    const corner = poses.lowestCorner(this.part, body.parts[this.part].size, this.corner);
    if (corner[1] <= REACH && this.canvas.holds(corner[0], corner[2])) {
      this.hasTouched = true;
      this.x = corner[0];
      this.y = corner[2];
      return this.nib.touch(this.radius, this.dab);
    }
    this.nib.lift?.();
    if (this.hasTouched) return;
    this.x = poses.centre(this.part, 0);
    this.y = poses.centre(this.part, 2);
  }
}
