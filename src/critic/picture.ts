import type { Pixels } from '../drawing/raster.js';
import type { Kernels, Workspace } from '../kernels/workspace.js';

/** Whether the marks are darker or lighter than the bare canvas. */
export type Ink = 'dark' | 'light';

/** The pixels in front of the critic, laid on the bare canvas in the kernels' memory, and what several measures need of them. */
export class Picture implements Pixels {
  readonly width: number;
  readonly height: number;
  readonly area: number;
  readonly data: Uint8Array;
  readonly kernels: Kernels;
  /** One 8-bit level a pixel. */
  readonly luminance: Uint8Array;
  /** How many pixels have each luminance. */
  readonly histogram: Int32Array;
  readonly meanLuminance: number;
  readonly isFlat: boolean;

  constructor(
    { width, height, data }: Pixels,
    readonly ink: Ink,
    readonly workspace: Workspace,
  ) {
    this.width = width;
    this.height = height;
    this.area = width * height;
    this.kernels = workspace.kernels;
    this.data = workspace.take(Uint8Array, data.length);
    this.data.set(data);
    this.kernels.layOnGrey(this.data.byteOffset, this.area, ink === 'dark' ? 255 : 0);
    this.luminance = this.levels(false);
    this.histogram = workspace.take(Int32Array, 256);
    this.kernels.countLevels(this.luminance.byteOffset, this.area, this.histogram.byteOffset);
    this.meanLuminance = this.histogram.reduce((total, count, level) => total + count * level, 0) / this.area;
    this.isFlat = this.histogram.includes(this.area);
  }

  /** One level a pixel: 0 is bare canvas and 255 full ink. */
  inkLevels(): Uint8Array {
    return this.levels(this.ink === 'dark');
  }

  private levels(invert: boolean): Uint8Array {
    const levels = this.workspace.take(Uint8Array, this.area);
    this.kernels.writeLuminance(this.data.byteOffset, levels.byteOffset, this.area, invert);
    return levels;
  }
}
