import { BLACK, type Colour } from '../../drawing/drawing.js';
import { sin } from '../../math/functions.js';
import { Random } from '../../math/random.js';
import type { Vector } from '../../math/space.js';
import type { CreatureSettings } from '../settings.js';
import type { Canvas } from '../world/canvas.js';
import type { World } from '../world/world.js';
import { type Brush, LARGEST_RADIUS, type Limb } from './brush.js';
import { BRUSHES } from './brushes.js';
import { inkwell } from './inkwell.js';

/** A limb touches when its lowest corner is this near the floor. */
const REACH = 0.02;
/** Limbs tremble, so a stroke goes on over gaps up to these. */
const BREAK = { seconds: 1, distance: 1 };

/** Follows a part of the body through the world, and works its brush. */
export class PaintingLimb implements Limb {
  x: number = 0;
  y: number = 0;
  touches: boolean = false;
  pressure: number = 0;
  radius: number = 0;
  /** Where it last touched the canvas or, until it has, the point below its centre. */
  readonly lastTouch: { x: number; y: number } = { x: 0, y: 0 };
  private hasTouched: boolean = false;
  private colour: Colour = BLACK;
  /** Its last mark. */
  private readonly last = { x: 0, y: 0, time: -Infinity, colour: BLACK, stroke: 0 };
  private readonly corner: Vector = [0, 0, 0];
  private readonly part: number;
  private readonly largest: number;
  private readonly ink: (action: number) => Colour;
  private readonly brush: Brush;

  /** `number` is its place among the body's brushes. */
  constructor(
    number: number,
    { brush, brushSize, palette, tickRate }: CreatureSettings,
    private readonly world: World,
    private readonly canvas: Canvas,
  ) {
    this.part = world.body.brushes[number];
    this.largest = brushSize * LARGEST_RADIUS;
    this.ink = inkwell(palette, number, tickRate);
    this.brush = BRUSHES[brush](Random.of('brush', number));
    this.noteTouch();
  }

  /** Takes its two actions, from -1 to 1. A pressure of -1 withholds the ink. */
  act(pressure: number, ink: number): void {
    const swell = sin((Math.PI * (pressure + 1)) / 4);
    this.pressure = swell * swell;
    this.radius = this.pressure * this.largest;
    this.colour = this.ink(ink);
  }

  /** To be called after each step of the physics. */
  step(): void {
    const { poses, body } = this.world;
    const corner = poses.lowestCorner(this.part, body.parts[this.part].size, this.corner);
    this.x = corner[0];
    this.y = corner[2];
    this.touches = corner[1] <= REACH && this.canvas.holds(this.x, this.y);
    this.noteTouch();
    this.brush.step(this);
  }

  dab(x: number, y: number, radius: number): void {
    const { canvas, colour, last } = this;
    if (!(radius > 0 && canvas.holds(x, y))) return;
    const isBroken =
      canvas.time - last.time > BREAK.seconds || Math.abs(x - last.x) + Math.abs(y - last.y) > BREAK.distance;
    if (isBroken || colour !== last.colour) last.stroke = canvas.newStroke();
    [last.x, last.y, last.time, last.colour] = [x, y, canvas.time, colour];
    canvas.dab(x, y, radius, colour, last.stroke);
  }

  lift(): void {
    this.last.time = -Infinity;
  }

  private noteTouch(): void {
    const { touches, lastTouch } = this;
    if (this.hasTouched && !touches) return;
    this.hasTouched = touches;
    lastTouch.x = touches ? this.x : this.world.poses.centre(this.part, 0);
    lastTouch.y = touches ? this.y : this.world.poses.centre(this.part, 2);
  }
}
