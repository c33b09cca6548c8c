import { BLACK, type Colour } from '../../drawing/drawing.js';
import { sin } from '../../math/functions.js';
import type { Vector } from '../../math/space.js';
import type { Canvas } from '../world/canvas.js';
import type { World } from '../world/world.js';
import { type Brush, LARGEST_RADIUS, type Limb } from './brush.js';

/** A limb touches when its lowest corner is this near the floor. */
const REACH = 0.02;
/** Limbs tremble, so a stroke goes on over gaps up to these. */
const BREAK = { seconds: 1, distance: 1 };

/** What a limb holds. */
export interface Equipment {
  brush: Brush;
  size: number;
  /** Its ink, from its ink action. It is called once a tick. */
  ink: (action: number) => Colour;
  hasLastInk: boolean;
}

/** Follows a part of the body through the world, and works its brush. */
export class PaintingLimb implements Limb {
  x: number = 0;
  y: number = 0;
  torsoX: number = 0;
  torsoY: number = 0;
  touches: boolean = false;
  pressure: number = 0;
  radius: number = 0;
  ink: Colour = BLACK;
  readonly hasLastInk: boolean;
  readonly brush: Brush;
  /** Where it last touched the canvas or, until it has, the point below its centre. */
  readonly lastTouch: { x: number; y: number } = { x: 0, y: 0 };
  private hasTouched: boolean = false;
  /** Its last mark. */
  private readonly last = { x: 0, y: 0, time: -Infinity, colour: BLACK, stroke: 0 };
  private readonly corner: Vector = [0, 0, 0];
  private readonly largest: number;
  private readonly inkFor: (action: number) => Colour;

  constructor(
    readonly part: number,
    { brush, size, ink, hasLastInk }: Equipment,
    private readonly world: World,
    readonly canvas: Canvas,
  ) {
    [this.brush, this.largest, this.inkFor, this.hasLastInk] = [brush, size * LARGEST_RADIUS, ink, hasLastInk];
    this.noteTouch();
  }

  /** Takes its two actions, from -1 to 1. A pressure of -1 withholds the ink. */
  act(pressure: number, ink: number): void {
    const swell = sin((Math.PI * (pressure + 1)) / 4);
    this.pressure = swell * swell;
    this.radius = this.pressure * this.largest;
    this.ink = this.inkFor(ink);
  }

  /** To be called after each step of the physics. */
  step(): void {
    const { poses, body } = this.world;
    const corner = poses.lowestCorner(this.part, body.parts[this.part].size, this.corner);
    this.x = corner[0];
    this.y = corner[2];
    this.torsoX = poses.centre(0, 0);
    this.torsoY = poses.centre(0, 2);
    this.touches = corner[1] <= REACH && this.canvas.holds(this.x, this.y);
    this.noteTouch();
    this.brush.step(this);
  }

  dab(x: number, y: number, radius: number): void {
    const { canvas, ink: colour, last } = this;
    if (!(radius > 0 && canvas.holds(x, y, this.brush.overruns))) return;
    const isBroken =
      canvas.time - last.time > BREAK.seconds || Math.abs(x - last.x) + Math.abs(y - last.y) > BREAK.distance;
    if (isBroken || colour !== last.colour) last.stroke = canvas.newStroke();
    last.x = x;
    last.y = y;
    last.time = canvas.time;
    last.colour = colour;
    canvas.dab(x, y, radius, colour, last.stroke);
  }

  drop(x: number, y: number, radius: number): void {
    const { canvas } = this;
    if (radius > 0 && canvas.holds(x, y, this.brush.overruns)) canvas.dab(x, y, radius, this.ink, canvas.newStroke());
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
