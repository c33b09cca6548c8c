import type { Box } from '../../math/boxes.js';
import { atan2 } from '../../math/functions.js';
import type { Vector } from '../../math/space.js';
import type { Joint } from '../body/body.js';

/** Floats from the start of a 4 x 4 column-major transform to its columns. */
const X_AXIS = 0;
const CENTRE = 12;
export const TRANSFORM_FLOATS = 16;

/** A box's place, as `Poses.transform` gives it. */
export function transformOf({ axes, centre }: Box): number[] {
  return [...axes.flatMap((axis) => [...axis, 0]), ...centre, 1];
}

/** Where the parts of a body are now, read in place from transforms that the physics keeps up to date. */
export class Poses {
  /** `starts` holds the index in `floats` of each part's transform. */
  constructor(
    private readonly floats: () => Float32Array,
    private readonly starts: number[],
  ) {}

  /** One coordinate (0 to 2) of a part's centre. */
  centre(part: number, coordinate: number): number {
    return this.floats()[this.starts[part] + CENTRE + coordinate];
  }

  /** One coordinate of one of a part's axes. */
  axis(part: number, axis: number, coordinate: number): number {
    return this.floats()[this.starts[part] + X_AXIS + 4 * axis + coordinate];
  }

  /** A part's 4 x 4 transform, column by column. The last row is not meaningful. */
  transform(part: number): Float32Array {
    return this.floats().subarray(this.starts[part], this.starts[part] + TRANSFORM_FLOATS);
  }

  /** The angle of a hinge from rest, in radians. */
  angle({ parent, child, rest }: Joint): number {
    const floats = this.floats();
    const [from, limb] = [this.starts[parent], this.starts[child]];
    let along = 0;
    let above = 0;
    for (let axis = 0; axis < 3; axis++) {
      const at = from + 4 * axis;
      const inParent =
        floats[at] * floats[limb] + floats[at + 1] * floats[limb + 1] + floats[at + 2] * floats[limb + 2];
      along += inParent * rest[0][axis];
      above += inParent * rest[1][axis];
    }
    return atan2(-above, along);
  }

  /** Writes the lowest corner of a box to `corner`. */
  lowestCorner(part: number, size: Vector, corner: Vector): Vector {
    const floats = this.floats();
    const start = this.starts[part];
    for (let i = 0; i < 3; i++) corner[i] = floats[start + CENTRE + i];
    for (let axis = 0; axis < 3; axis++) {
      const at = start + 4 * axis;
      const reach = floats[at + 1] > 0 ? -size[axis] / 2 : size[axis] / 2;
      for (let i = 0; i < 3; i++) corner[i] += reach * floats[at + i];
    }
    return corner;
  }
}
