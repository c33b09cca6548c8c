import type { Workspace } from '../kernels/workspace.js';
import { cos, exp, log, sin } from '../math/functions.js';
import type { Random } from '../math/random.js';
import { SPANS, VIEW_AREA, ViewSampler } from './view.js';

/** Paintings as 256 x 256 ink levels. None that is held out shares a rollout with one that is trained on. */
export interface PaintingSet {
  training: Uint8Array[];
  heldOut: Uint8Array[];
}

/** The zoom of a view: one of the two eyes', or the mixture that training sees. */
export type Zoom = keyof typeof SPANS | 'mixed';

function spanFor(zoom: Zoom, random: Random): number {
  if (zoom !== 'mixed') return SPANS[zoom];
  return random.pick([SPANS.wide, SPANS.narrow, exp(-random.uniform(0, log(4)))]);
}

/** Makes random affine views of paintings: centred anywhere on the canvas, turned by any angle, zoomed 1 to 4 times. */
export class Examples {
  private readonly sampler: ViewSampler;

  constructor(private readonly workspace: Workspace) {
    this.sampler = new ViewSampler(workspace);
  }

  /** Writes a view of each painting to `views`, which lies in the workspace, with levels from 0 to 1. */
  fill(views: Float32Array, paintings: Uint8Array[], zoom: Zoom, random: Random): void {
    paintings.forEach((painting, i) => {
      const angle = random.uniform(0, 2 * Math.PI);
      this.sampler.show(painting);
      const view = this.sampler.sample({
        x: random.uniform(),
        y: random.uniform(),
        upX: cos(angle),
        upY: sin(angle),
        span: spanFor(zoom, random),
      });
      this.workspace.kernels.viewToFloats(view.byteOffset, views.byteOffset + i * VIEW_AREA * 4);
    });
  }
}

/** `items` in runs of `size`. A shorter last run is left out. */
export function* runsOf<T>(items: T[], size: number): Generator<T[]> {
  for (let start = 0; start + size <= items.length; start += size) yield items.slice(start, start + size);
}
