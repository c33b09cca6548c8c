// Small random changes to a genome, after Sims.
import { clamp, exp } from '../math/functions.js';
import type { Random } from '../math/random.js';
import type { Vector } from '../math/space.js';
import { InputError } from '../settings/errors.js';
import type { Arena } from './world/arena.js';
import { type Body, growBody } from './body/body.js';
import { buildBody } from './buildable.js';
import { type Connection, type Genome, reachedNodes } from './body/genome.js';

const ATTEMPTS = 50;
/** Standard deviations: of a size's logarithm, and of an angle in degrees. */
const SPREAD = { size: 0.2, angle: 15 };

type Node = Genome['nodes'][string];
/** Changes a genome in place. One that has nothing to act on leaves it as it is. */
type Mutation = (genome: Genome, random: Random) => void;

function rounded(value: number, least: number, most: number): number {
  return Math.round(1000 * clamp(value, least, most)) / 1000;
}

function anyNode({ nodes }: Genome, random: Random): Node {
  return random.pick(Object.values(nodes));
}

function anyHinge({ nodes }: Genome, random: Random): { node: Node; hinge: Connection } | undefined {
  const hinges = Object.values(nodes).flatMap((node) => node.connections.map((hinge) => ({ node, hinge })));
  return hinges.length > 0 ? random.pick(hinges) : undefined;
}

const MUTATIONS: Record<string, Mutation> = {
  resize(genome, random) {
    const node = anyNode(genome, random);
    node.size = node.size.map((side) => rounded(side * exp(random.normal(0, SPREAD.size)), 0.1, 4)) as Vector;
  },

  moveJoint(genome, random) {
    const hinge = anyHinge(genome, random)?.hinge;
    if (!hinge) return;
    hinge.azimuth = rounded(random.normal(hinge.azimuth, SPREAD.angle) % 360, -360, 360);
    hinge.elevation = rounded(random.normal(hinge.elevation, SPREAD.angle), -90, 90);
  },

  turnJoint(genome, random) {
    const hinge = anyHinge(genome, random)?.hinge;
    if (!hinge) return;
    const [least, most] = hinge.limits.map((limit) => random.normal(limit, SPREAD.angle));
    hinge.axis = rounded(random.normal(hinge.axis, 2 * SPREAD.angle) % 360, -360, 360);
    hinge.limits = [rounded(least, -170, -5), rounded(most, 5, 170)];
  },

  moveBrush(genome, random) {
    for (const node of Object.values(genome.nodes)) node.brush = false;
    anyNode(genome, random).brush = anyNode(genome, random).brush = true;
  },

  /** Another of a limb that it has, or a new box. */
  addLimb(genome, random) {
    const { nodes } = genome;
    const parent = anyNode(genome, random);
    let to = anyHinge(genome, random)?.hinge.to;
    if (to === undefined || random.uniform() < 0.5) {
      for (let number = 1; to === undefined || to in nodes; number++) to = `limb ${number}`;
      const [length, width] = [rounded(random.uniform(0.3, 1), 0, 1), rounded(random.uniform(0.15, 0.4), 0, 1)];
      nodes[to] = { size: [length, width, width], brush: false, recursion: 1, connections: [] };
    }
    const [azimuth, elevation, axis] = [random.integer(-180, 180), random.integer(-45, 30), random.pick([0, 90])];
    parent.connections.push({ to, azimuth, elevation, axis, limits: [-60, 60], scale: 1 });
  },

  removeLimb(genome, random) {
    const found = anyHinge(genome, random);
    found?.node.connections.splice(found.node.connections.indexOf(found.hinge), 1);
  },
};

function dropUnusedNodes(genome: Genome): void {
  const used = reachedNodes(genome);
  genome.nodes = Object.fromEntries(Object.entries(genome.nodes).filter(([name]) => used.has(name)));
}

export interface Mutant {
  genome: Genome;
  /** Grown with the names that its parts had in the parent, so that weights can be carried over. */
  body: Body;
}

/** One random change. The genome that it gives is valid, but may not be buildable. */
export function mutate(parent: Genome, random: Random): { genome: Genome; labels: Map<Connection, number> } {
  const genome = structuredClone(parent);
  const hinges = Object.values(genome.nodes).flatMap(({ connections }) => [...connections.entries()]);
  random.pick(Object.values(MUTATIONS))(genome, random);
  dropUnusedNodes(genome);
  return { genome, labels: new Map(hinges.map(([index, hinge]) => [hinge, index])) };
}

/** A changed body that can be built and has as many brushes as its parent. If none is found, it is the parent. */
export function buildableMutant(parent: Genome, arena: Arena, random: Random): Mutant {
  const body = growBody(parent);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { genome, labels } = mutate(parent, random);
    try {
      const isNew = JSON.stringify(genome) !== JSON.stringify(parent);
      if (isNew && buildBody(genome, arena).brushes.length === body.brushes.length) {
        return { genome, body: growBody(genome, (hinge, index) => labels.get(hinge) ?? -1 - index) };
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return { genome: parent, body };
}
