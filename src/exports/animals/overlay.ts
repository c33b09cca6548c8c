import { channelsOf } from '../../drawing/colour.js';
import type { Bounds } from '../../drawing/drawing.js';
import { type Page, type Placement, place } from '../../drawing/page.js';
import { clamp } from '../../math/functions.js';
import type { Point } from '../../math/line.js';
import { type Figure, SHADOW_SLANT, type Shadow, type Shape, type Solid } from './animal.js';
import { Outline } from './outline.js';

/** The share of the light that a full shadow takes away. */
const SHADOW_DEPTH = 0.36;
/** How much lighter an edge is that faces the light, and how much darker one that faces away. */
const RELIEF = 0.45;
/** In pixels. A thinner line would break up. */
const LEAST_RADIUS = 0.4;
const TO_LIGHT = SHADOW_SLANT.map((slant) => -slant / Math.hypot(...SHADOW_SLANT));

/** Draws figures over copies of a film's frames. */
export class Overlay {
  private readonly placement: Placement;
  private readonly pixels: Uint8Array;
  /** How deep in shadow each pixel is, from 0 to 1. Shadows that overlap are no darker than the darkest. */
  private readonly shade: Float32Array;

  constructor(
    bounds: Bounds,
    private readonly page: Page,
  ) {
    this.placement = place(bounds, page);
    this.pixels = new Uint8Array(4 * page.width * page.height);
    this.shade = new Float32Array(page.width * page.height);
  }

  /** The frame with a figure on it. The pixels are used again by the next call. */
  show(frame: Uint8Array, { solids, shadows }: Figure, opacity: number): Uint8Array {
    const { pixels } = this;
    pixels.set(frame);
    this.shade.fill(0);
    for (const shadow of shadows) this.cast(shadow, frame);
    for (const solid of solids) this.paint(solid);
    if (opacity < 1) for (let i = 0; i < pixels.length; i++) pixels[i] = frame[i] + opacity * (pixels[i] - frame[i]);
    return pixels;
  }

  private cast(shadow: Shadow, frame: Uint8Array): void {
    const { pixels, shade } = this;
    const blur = Math.max(1, shadow.blur * this.placement.scale);
    this.visit(shadow, blur, blur, (pixel, depth) => {
      const share = Math.min(1, (depth + blur) / (2 * blur));
      const darkness = share * share * (3 - 2 * share);
      if (darkness <= shade[pixel]) return;
      shade[pixel] = darkness;
      for (let i = 4 * pixel; i < 4 * pixel + 3; i++) pixels[i] = frame[i] * (1 - SHADOW_DEPTH * darkness);
    });
  }

  private paint(solid: Solid): void {
    const { pixels } = this;
    const channels = channelsOf(solid.colour);
    const bevel = Math.max(1, solid.bevel * this.placement.scale);
    this.visit(solid, 0.5, bevel, (pixel, depth, outward) => {
      const cover = Math.min(1, depth + 0.5);
      const slope = clamp(1 - depth / bevel, 0, 1);
      const light = RELIEF * slope * (outward[0] * TO_LIGHT[0] + outward[1] * TO_LIGHT[1] - 0.4 * slope);
      for (let i = 0; i < 3; i++) {
        const level = channels[i] + light * (light > 0 ? 255 - channels[i] : channels[i]);
        pixels[4 * pixel + i] += cover * (level - pixels[4 * pixel + i]);
      }
      pixels[4 * pixel + 3] += cover * (255 - pixels[4 * pixel + 3]);
    });
  }

  /** Calls `each` for the pixels within `fringe` of a shape, with how far inside it they are. Depths past `core` are not exact. */
  private visit(
    shape: Shape,
    fringe: number,
    core: number,
    each: (pixel: number, depth: number, outward: Float64Array) => void,
  ): void {
    const { scale, originX, originY } = this.placement;
    const { width, height } = this.page;
    const corners = shape.corners.map(([x, y]): Point => [originX + x * scale, originY + y * scale]);
    const radius = Math.max(LEAST_RADIUS, shape.radius * scale);
    const [[left, right], [top, bottom]] = [width, height].map((side, axis) => {
      const places = corners.map((corner) => corner[axis]);
      const ends = [Math.min(...places) - radius - fringe, Math.max(...places) + radius + fringe + 1];
      return ends.map((end) => clamp(Math.floor(end), 0, side));
    });
    const outline = new Outline(corners);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right;) {
        const depth = radius - outline.distanceTo(x + 0.5, y + 0.5);
        // Depth changes by at most 1 a pixel, so a run of pixels far outside or far inside needs one distance.
        const end = Math.min(right, x + 1 + Math.floor(Math.max(0, -depth - fringe, depth - core)));
        if (depth > -fringe) for (; x < end; x++) each(y * width + x, depth, outline.outward);
        x = end;
      }
    }
  }
}
