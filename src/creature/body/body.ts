import type { Box } from '../../math/boxes.js';
import { type Axes, UPRIGHT, type Vector, add, compose, radians, rotate, scale, turn } from '../../math/space.js';
import { InputError } from '../../settings/errors.js';
import { type Connection, type Genome, MOST_PARTS } from './genome.js';

/** A box, at rest. Its x axis points away from its parent. */
export interface Part extends Box {
  /** The hinges from the torso to it, each as its number in its node and the node that it leads to. */
  name: string;
}

/** A hinge at the near end of a child. It turns about the child's -z, so a positive angle lowers a level limb. */
export interface Joint {
  parent: number;
  child: number;
  /** The hinge's place, and the child's axes at rest, both in the parent's frame. */
  pivot: Vector;
  rest: Axes;
  /** In radians. */
  least: number;
  most: number;
}

/** A tree of boxes. Part 0 is the torso, at the origin. */
export interface Body {
  parts: Part[];
  joints: Joint[];
  /** The parts that carry ink. */
  brushes: number[];
}

function hingeOn(size: Vector, { azimuth, elevation, axis, limits }: Connection): Omit<Joint, 'parent' | 'child'> {
  const rest = turn(turn(turn(UPRIGHT, 1, radians(azimuth)), 2, radians(elevation)), 0, radians(axis));
  const ray = rest[0];
  const toSurface = Math.min(...size.map((side, i) => side / 2 / Math.abs(ray[i])));
  return { pivot: scale(ray, toSurface), rest, least: radians(limits[0]), most: radians(limits[1]) };
}

/** Unfolds a genome by walking its graph, depth first. `labelOf` gives the number by which a hinge is named. */
export function growBody(
  { root, nodes, brushes }: Genome,
  labelOf = (_: Connection, index: number): number => index,
): Body {
  const body: Body = { parts: [], joints: [], brushes: [] };

  function grow(name: string, part: Part, factor: number, ancestors: string[]): void {
    const parent = body.parts.push(part) - 1;
    if (parent >= MOST_PARTS) {
      throw new InputError(`The genome unfolds into over ${MOST_PARTS} parts, which is the limit.`);
    }
    if (nodes[name].brush && body.brushes.length < brushes) body.brushes.push(parent);
    const path = [...ancestors, name];
    for (const [index, connection] of nodes[name].connections.entries()) {
      const node = nodes[connection.to];
      if (path.filter((each) => each === connection.to).length >= node.recursion) continue;
      const hinge = hingeOn(part.size, connection);
      const size = scale(node.size, factor * connection.scale);
      const centre = add(part.centre, rotate(part.axes, add(hinge.pivot, scale(hinge.rest[0], size[0] / 2))));
      body.joints.push({ parent, child: body.parts.length, ...hinge });
      const child = {
        name: `${part.name} > ${labelOf(connection, index)} ${connection.to}`,
        size,
        centre,
        axes: compose(part.axes, hinge.rest),
      };
      grow(connection.to, child, factor * connection.scale, path);
    }
  }

  grow(root, { name: root, size: nodes[root].size, centre: [0, 0, 0], axes: UPRIGHT }, 1, []);
  if (body.brushes.length === 0) {
    throw new InputError('The genome unfolds into a body with no brush, but it needs one to paint.');
  }
  return body;
}
