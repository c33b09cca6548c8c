// The reflex that makes a portrait: a tip that passes over a place that is still too light touches down, and lifts when it
// comes to one that is not. It never steers.
import type { Canvas } from '../world/canvas.js';
import type { Load, Loader } from './loads.js';
import type { Subject } from './subject.js';

/** How much too light a place must be for a stroke to begin there, and to go on. */
const GAP = { toLand: 0.035, toStay: 0.012 };
/** A stroke lands only if ink is wanting this many marks ahead too, so that it is no speck. */
const FORESIGHT = 3;
/** Its first and last marks have these shares of its radius. */
const TAPER = { first: 0.55, last: 0.35 };
/** A stroke that has begun strays this much further from the contours before it lifts. */
const LEEWAY = 0.75;
/** The share of a place's darkness that the broadest brush leaves for finer ones. */
const RESERVE = 0.3;
/** A tip does not read its own last marks, or it would lift at once. */
const UNREAD = 2;

export interface Nib {
  radius: number;
  /** The distance between its marks, and the most that one stroke has. */
  spacing: number;
  mostMarks: number;
  /** From 0 to 1: how nearly a stroke must follow the contours. */
  hatching: number;
  /** From 0 to 1: how much it heeds the lightest point under it, in place of the mean. A broad brush must, or it blurs edges. */
  caution: number;
  loader: Loader;
}

/** One tip's reflex. */
export class Reflex {
  private x: number = NaN;
  private y: number = NaN;
  private stroke: number = 0;
  /** The marks of the present stroke, and the last load. */
  private marks: number = 0;
  private load: Load | undefined;
  private readonly unread: { x: number; y: number; radius: number; load: Load }[] = [];

  constructor(
    private readonly nib: Nib,
    private readonly canvas: Canvas,
    private readonly subject: Subject,
  ) {}

  /** Follows the tip to where it now is, a mark's spacing at a time. */
  moveTo(x: number, y: number): void {
    const { spacing } = this.nib;
    if (Number.isNaN(this.x)) [this.x, this.y] = [x, y];
    const distance = Math.sqrt((x - this.x) * (x - this.x) + (y - this.y) * (y - this.y));
    const headingX = (x - this.x) / distance;
    const headingY = (y - this.y) / distance;
    for (let left = distance; left >= spacing; left -= spacing) {
      this.x += headingX * spacing;
      this.y += headingY * spacing;
      this.react(headingX, headingY);
    }
  }

  private react(headingX: number, headingY: number): void {
    const { nib, x, y } = this;
    const isDown = this.marks > 0;
    const mayInk =
      this.canvas.isNear(x, y, nib.radius + nib.spacing) &&
      this.marks < nib.mostMarks &&
      this.subject.agreement(x, y, headingX, headingY) >= nib.hatching * (isDown ? LEEWAY : 1);
    const load = mayInk ? this.loadFor(x, y, isDown ? GAP.toStay : GAP.toLand) : undefined;
    if (load && isDown) this.mark(load, 1);
    else if (load && this.isWantedAhead(headingX, headingY)) {
      this.stroke = this.canvas.newStroke();
      this.mark(load, TAPER.first);
    } else if (isDown) {
      this.mark(this.load!, TAPER.last);
      this.takeIn(0);
      this.marks = 0;
    }
  }

  private isWantedAhead(headingX: number, headingY: number): boolean {
    const { spacing, hatching } = this.nib;
    for (let marks = 1; marks <= FORESIGHT; marks++) {
      const [x, y] = [this.x + marks * spacing * headingX, this.y + marks * spacing * headingY];
      if (this.subject.agreement(x, y, headingX, headingY) < hatching * LEEWAY) return false;
      if (!this.loadFor(x, y, GAP.toStay)) return false;
    }
    return true;
  }

  private loadFor(x: number, y: number, leastGap: number): Load | undefined {
    const { radius, caution, loader } = this.nib;
    const reading = this.subject.read(x, y, radius);
    const lightness = reading.lightness + caution * (reading.lightest - reading.lightness);
    const gap = reading.painted - lightness - RESERVE * caution * caution * caution * (1 - lightness);
    return gap > leastGap ? loader(reading, gap) : undefined;
  }

  private mark(load: Load, width: number): void {
    const { x, y } = this;
    const radius = this.nib.radius * width;
    if (this.canvas.holds(x, y, true)) this.canvas.dab(x, y, radius, load.colour, this.stroke);
    this.unread.push({ x, y, radius, load });
    this.load = load;
    this.marks++;
    this.takeIn(UNREAD);
  }

  /** Tells the subject of all marks but the last few. */
  private takeIn(but: number): void {
    while (this.unread.length > but) {
      const { x, y, radius, load } = this.unread.shift()!;
      this.subject.lay(x, y, radius, 2 * radius * this.nib.spacing, load.densities, load.thickness);
    }
  }
}
