import { fromHex } from '../../drawing/colour.js';
import { type Colour, type Drawing, MarkList, WHITE } from '../../drawing/drawing.js';
import { type Ground, Raster } from '../../drawing/raster.js';
import type { Workspace } from '../../kernels/workspace.js';
import { PAINTING_SIDE, ViewSampler } from '../../vision/view.js';
import { type Arena, CANVAS_SHAPES, CANVAS_SIDE } from './arena.js';

/** The floor seen from above: a drawing's x is the world's x, and its y the world's z. */
const GROUND: Ground = {
  bounds: { left: -CANVAS_SIDE / 2, top: -CANVAS_SIDE / 2, width: CANVAS_SIDE, height: CANVAS_SIDE },
  background: WHITE,
  blend: 'darken',
};

/** A place on the floor as a share of the canvas's side, from its top left corner. */
export function shareOfCanvas(coordinate: number): number {
  return coordinate / CANVAS_SIDE + 0.5;
}

/** The painting in progress: its marks, and the pixels that the eye and the critic see. */
export class Canvas {
  readonly pixels: Raster;
  readonly sampler: ViewSampler;
  readonly holds: (x: number, y: number) => boolean;
  /** Simulated seconds since it was bare. */
  time: number = 0;
  private strokes: number = 0;
  private readonly palette: Colour[];
  private readonly dabs: MarkList = new MarkList();

  constructor({ canvas, palette }: Arena & { palette: string[] }, workspace: Workspace) {
    this.palette = palette.map(fromHex);
    this.holds = CANVAS_SHAPES[canvas];
    this.pixels = new Raster({ width: PAINTING_SIDE, height: PAINTING_SIDE }, workspace).prime(GROUND);
    this.sampler = new ViewSampler(workspace);
  }

  get drawing(): Drawing {
    return { ...GROUND, marks: this.dabs.marks, palette: this.palette };
  }

  /** A number that no stroke has yet. */
  newStroke(): number {
    return this.strokes++;
  }

  dab(x: number, y: number, radius: number, colour: Colour, stroke: number): void {
    this.dabs.add(x, y, radius, colour, stroke, this.time);
    // Marks are kept as 32-bit floats, and these pixels must be the ones that the kept marks give.
    this.pixels.paintMark(Math.fround(x), Math.fround(y), Math.fround(radius), colour);
    this.sampler.notice(this.pixels, shareOfCanvas(x), shareOfCanvas(y), radius / CANVAS_SIDE);
  }
}
