import { fromHex } from '../../drawing/colour.js';
import { type Bounds, type Colour, type Drawing, MarkList, WHITE } from '../../drawing/drawing.js';
import type { Photo } from '../../drawing/photo.js';
import { type Ground, Raster } from '../../drawing/raster.js';
import type { Workspace } from '../../kernels/workspace.js';
import { PAINTING_SIDE, ViewSampler } from '../../vision/view.js';
import { Subject } from '../portrait/subject.js';
import { type Arena, CANVAS_SHAPES, CANVAS_SIDE, stretchOf } from './arena.js';

/** How far past the edge a brush that overruns still leaves marks. */
const OVERRUN = 1.2;

/** The floor seen from above: a drawing's x is the world's x, and its y the world's z. */
export function canvasBounds(arena: Arena): Bounds {
  const [width, height] = stretchOf(arena).map((stretch) => stretch * CANVAS_SIDE);
  return { left: -width / 2, top: -height / 2, width, height };
}

/** The painting in progress: its marks, and the pixels that the eye sees. Those are a square, with the canvas in its middle. */
export class Canvas {
  /** Painting these takes time, so they are there only for an eye. */
  readonly seen: { pixels: Raster; sampler: ViewSampler } | undefined;
  /** What is to be painted, if anything is. */
  readonly subject: Subject | undefined;
  /** Simulated seconds since it was bare. */
  time: number = 0;
  private strokes: number = 0;
  private readonly ground: Ground;
  private readonly longerSide: number;
  private readonly shape: (x: number, y: number) => boolean;
  private readonly dabs: MarkList = new MarkList();

  constructor(
    settings: Arena & { palette: string[]; coats?: unknown; picture?: Photo; photoColours?: boolean },
    eyeWorkspace?: Workspace,
  ) {
    const bounds = canvasBounds(settings);
    // A later coat lies on an earlier one.
    this.ground = {
      bounds,
      background: WHITE,
      blend: (settings.coats ?? settings.picture) ? 'over' : 'darken',
      ...(!settings.photoColours && { palette: settings.palette.map(fromHex) }),
    };
    this.subject = settings.picture && new Subject(settings.picture, bounds);
    this.longerSide = Math.max(bounds.width, bounds.height);
    this.shape = CANVAS_SHAPES[settings.canvas];
    this.seen = eyeWorkspace && {
      pixels: new Raster({ width: PAINTING_SIDE, height: PAINTING_SIDE }, eyeWorkspace).prime(this.ground),
      sampler: new ViewSampler(eyeWorkspace),
    };
  }

  get drawing(): Drawing {
    return { ...this.ground, marks: this.dabs.marks };
  }

  /** Whether a place takes ink. */
  holds(x: number, y: number, overruns?: boolean): boolean {
    const { width, height } = this.ground.bounds;
    const beyond = overruns && this.shape === CANVAS_SHAPES.square ? 2 * OVERRUN : 0;
    return this.shape((x * CANVAS_SIDE) / (width + beyond), (y * CANVAS_SIDE) / (height + beyond));
  }

  /** Whether a place is within a distance of the canvas's frame. */
  isNear(x: number, y: number, distance: number): boolean {
    const { width, height } = this.ground.bounds;
    return Math.abs(x) < width / 2 + distance && Math.abs(y) < height / 2 + distance;
  }

  /** A place on the floor as a share of the pixels' side, from their top left corner. */
  shareAt(coordinate: number): number {
    return coordinate / this.longerSide + 0.5;
  }

  /** A number that no stroke has yet. */
  newStroke(): number {
    return this.strokes++;
  }

  dab(x: number, y: number, radius: number, colour: Colour, stroke: number): void {
    this.dabs.add(x, y, radius, colour, stroke, this.time);
    if (!this.seen) return;
    const { pixels, sampler } = this.seen;
    // Marks are kept as 32-bit floats, and these pixels must be the ones that the kept marks give.
    pixels.paintMark(Math.fround(x), Math.fround(y), Math.fround(radius), colour);
    sampler.notice(pixels, this.shareAt(x), this.shareAt(y), radius / this.longerSide);
  }
}
