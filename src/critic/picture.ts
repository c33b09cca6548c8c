import type { Pixels } from '../drawing/raster.js';
import type { Kernels, Workspace } from '../kernels/workspace.js';

/** Whether the marks are darker or lighter than the bare canvas. */
export type Ink = 'dark' | 'light';

/** The pixels in front of the critic, in memory that the kernels can read. It lasts for one judgement. */
export class Picture implements Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  readonly kernels: Kernels;

  constructor(
    { width, height, data }: Pixels,
    readonly ink: Ink,
    readonly workspace: Workspace,
  ) {
    this.width = width;
    this.height = height;
    this.kernels = workspace.kernels;
    this.data = workspace.take(Uint8Array, data.length);
    this.data.set(data);
  }

  /** One level a pixel: 0 is bare canvas and 255 full ink. */
  inkLevels(): Uint8Array {
    const levels = this.workspace.take(Uint8Array, this.width * this.height);
    this.kernels.writeLuminance(this.data.byteOffset, levels.byteOffset, levels.length, this.ink === 'dark');
    return levels;
  }
}
