// Sand under a low sun. Its pieces are the drawing's marks, and after them its holes.
import { channelsOf, mix, toHex } from '../drawing/colour.js';
import type { Bounds, Colour, Drawing } from '../drawing/drawing.js';
import { markDistance } from '../drawing/strokes.js';
import type { Medium, Painter, Surface } from './medium.js';
import { type SandFields, takeFields } from './sand-fields.js';
import { bareSand } from './sand-ground.js';
import { HOLE_REACH, sinkHole } from './sand-hole.js';
import { PELLET, RIDGE, type SandPieces, piecesOf } from './sand-pieces.js';

/** In a mark's radii: how far a ridge and its shadow reach, and a pellet's shadow besides `SHADOW_SLANT` of its height. */
const RIDGE_REACH = 2.1;
const PELLET_REACH = 2.05;
const SHADOW_SLANT = 1.25;
/** The lane beside a row of pellets, in their radii: its half width, how far aside it runs, its depth and its longest step. */
const LANE_RADIUS = 1.7;
const LANE_OFFSET = 1.5;
const LANE_DEPTH = 0.28;
const LANE_STEP = 6;
/** A lane runs the way that its row has come in this many pellets. */
const LANE_MEMORY = 5;
/** Pellets differ in brightness by up to this share, as some are damper. */
const PELLET_VARIETY = 0.13;
/** This share of a mark's sand takes no dye, which keeps bright colours from looking like plastic. */
const UNDYED = 0.14;
const SAND: Colour = 0xcdb894ff;
const GOLDEN_RATIO = 0.6180339887498949;

type Light = [red: number, green: number, blue: number];

/** A colour in linear light, for a gamma of 2. */
function lightOf(colour: Colour, gain: number = 1): Light {
  const [red, green, blue] = channelsOf(colour);
  const factor = gain / (255 * 255);
  return [red * red * factor, green * green * factor, blue * blue * factor];
}

function squareAround(x: number, y: number, reach: number): Bounds {
  return { left: x - reach, top: y - reach, width: 2 * reach, height: 2 * reach };
}

class SandPainter implements Painter {
  readonly pieces: number;
  private readonly marks: number;
  private readonly shapes: SandPieces;
  private readonly fields: SandFields;
  private readonly spreadSand: () => void;

  constructor(
    private readonly drawing: Drawing,
    private readonly surface: Surface,
  ) {
    this.marks = drawing.marks.x.length;
    this.pieces = this.marks + (drawing.holes?.length ?? 0);
    this.shapes = piecesOf(drawing);
    this.fields = takeFields(surface.tile);
    this.spreadSand = bareSand(surface, this.fields, this.shapes.typicalRadius);
  }

  markOf(piece: number): number {
    return piece < this.marks ? piece : this.drawing.holes![piece - this.marks].mark;
  }

  boundsOf(piece: number): Bounds {
    const { marks, holes } = this.drawing;
    if (piece >= this.marks) {
      const { x, y, radius } = holes![piece - this.marks];
      return squareAround(x, y, HOLE_REACH * radius);
    }
    const { kinds, before, seats } = this.shapes;
    const [radius, step] = [marks.radius[piece], markDistance(marks, before[piece], piece)];
    const lane = this.hasLane(piece) ? step + (LANE_OFFSET + LANE_RADIUS) * radius : 0;
    const pellet = Math.max(lane, (PELLET_REACH + SHADOW_SLANT * seats[piece]) * radius);
    return squareAround(
      marks.x[piece],
      marks.y[piece],
      kinds[piece] === PELLET ? pellet : step + RIDGE_REACH * Math.max(radius, marks.radius[before[piece]]),
    );
  }

  paint(pieces: Int32Array): void {
    const { fields, shapes, drawing } = this;
    const { tile, isPlain } = this.surface;
    const pellets = pieces.filter((piece) => shapes.kinds[piece] === PELLET);
    fields.all.fill(0);
    this.spreadSand();
    for (const piece of pieces) {
      if (piece >= this.marks) sinkHole(drawing.holes![piece - this.marks], tile, fields);
      else if (shapes.kinds[piece] === RIDGE) this.pourRidge(piece);
      else if (this.hasLane(piece)) this.scrapeLane(piece);
    }
    for (const mark of pellets) this.layPellet(mark);
    for (const mark of pellets) tile.kernels.shadeByPellet(fields.all.byteOffset, ...this.ballOf(mark));
    tile.kernels.settleGround(fields.all.byteOffset, LANE_DEPTH * shapes.typicalRadius * tile.placement.scale);
    tile.kernels.lightSand(
      fields.all.byteOffset,
      tile.pixels.byteOffset,
      ...lightOf(drawing.background),
      isPlain ? 0 : 1,
    );
  }

  private hasLane(mark: number): boolean {
    const { marks } = this.drawing;
    const { kinds, before } = this.shapes;
    if (this.surface.isPlain || kinds[mark] !== PELLET || before[mark] === mark) return false;
    return markDistance(marks, before[mark], mark) < LANE_STEP * marks.radius[mark];
  }

  /** A translucent mark is sand of its colour mixed with the ground's. */
  private colourOf(mark: number): Colour {
    const colour = this.drawing.marks.colour[mark];
    return mix(this.drawing.background, mix(colour, SAND, UNDYED), (colour & 255) / 255);
  }

  /** A pellet's centre and radius, in the tile's pixels. */
  private ballOf(mark: number): [x: number, y: number, z: number, radius: number] {
    const { tile } = this.surface;
    const { x, y, radius } = this.drawing.marks;
    const pixels = radius[mark] * tile.placement.scale;
    return [tile.columnOf(x[mark]), tile.rowOf(y[mark]), this.shapes.seats[mark] * pixels, pixels];
  }

  /** The way from a mark to the one before, in pixels. */
  private stepBack(mark: number): [dx: number, dy: number] {
    const { x, y } = this.drawing.marks;
    const { scale } = this.surface.tile.placement;
    const from = this.shapes.before[mark];
    return [(x[from] - x[mark]) * scale, (y[from] - y[mark]) * scale];
  }

  private layPellet(mark: number): void {
    const chance = (((mark % 4093) * (mark % 1021) * GOLDEN_RATIO) % 1) * 2 - 1;
    const light = lightOf(this.colourOf(mark), 1 + PELLET_VARIETY * chance);
    this.surface.tile.kernels.layPellet(this.fields.all.byteOffset, ...this.ballOf(mark), ...light);
  }

  private pourRidge(mark: number): void {
    const [x, y, , radius] = this.ballOf(mark);
    const lastRadius = this.ballOf(this.shapes.before[mark])[3];
    const light = lightOf(this.colourOf(mark));
    this.surface.tile.kernels.pourRidge(
      this.fields.all.byteOffset,
      x,
      y,
      ...this.stepBack(mark),
      radius,
      lastRadius,
      ...light,
    );
  }

  private scrapeLane(mark: number): void {
    const { marks } = this.drawing;
    let from = mark;
    for (let step = 0; step < LANE_MEMORY; step++) from = this.shapes.before[from];
    const [x, y, , radius] = this.ballOf(mark);
    // Every other trench is dug inward, and the lanes keep to one side of their rows.
    const length = markDistance(marks, from, mark) || 1;
    const [alongX, alongY] = [(marks.x[mark] - marks.x[from]) / length, (marks.y[mark] - marks.y[from]) / length];
    const aside = LANE_OFFSET * radius * (alongX > alongY ? 1 : -1);
    this.surface.tile.kernels.scrapeLane(
      this.fields.all.byteOffset,
      x + aside * alongY,
      y - aside * alongX,
      ...this.stepBack(mark),
      LANE_RADIUS * radius,
    );
  }
}

export const sand: Medium = {
  ground: toHex(SAND),
  beyondSvg: 'the grain, ripples, light, shadows and holes',
  painter: (drawing, surface) => new SandPainter(drawing, surface),
};
