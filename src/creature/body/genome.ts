import * as z from 'zod';
import { listOf } from '../../settings/errors.js';
import { formatVersion, group, number, wholeNumber } from '../../settings/fields.js';

export const MOST_PARTS = 64;

const length = number(0.05, 4);
const degrees = number(-360, 360);

const connectionSchema = group({
  to: z.string().describe('the node that hangs on this hinge'),
  azimuth: degrees.default(0).describe("the ray from the parent's centre to the hinge: its turn about y, from x"),
  elevation: number(-90, 90).default(0).describe("that ray's angle above the parent's x-z plane"),
  axis: degrees.default(0).describe("the hinge axis's turn about the ray, from up x ray"),
  limits: z
    .tuple([number(-170, 0), number(0, 170)], { error: 'two angles' })
    .refine(([least, most]) => least < most, { error: 'two different angles' })
    .describe('the least and greatest angle of the hinge'),
  scale: number(0.25, 2).default(1).describe("the child's size, and its descendants', as a multiple of their own"),
});

const nodeSchema = group({
  size: z
    .tuple([length, length, length], { error: 'three lengths' })
    .describe('length (away from the parent), height and width'),
  brush: z.boolean().default(false).describe('whether its parts can be brushes'),
  recursion: wholeNumber(1, MOST_PARTS).default(1).describe('how often it may occur on one path from the root'),
  connections: z.array(connectionSchema).default([]),
});

/** A directed graph after Sims: nodes are boxes and connections are hinges. Angles are in degrees. */
export const genomeSchema = group({
  format: formatVersion(1),
  root: z.string().describe('the node that the body grows from'),
  brushes: wholeNumber(1, MOST_PARTS).default(1).describe('how many of the brush parts carry ink, in order of growth'),
  nodes: z.record(z.string(), nodeSchema),
}).superRefine(({ root, nodes }, context) => {
  const names = Object.keys(nodes);
  const expectNode = (input: string, path: (string | number)[]): void => {
    if (!names.includes(input)) context.addIssue({ code: 'custom', input, path, message: `a node: ${listOf(names)}` });
  };
  expectNode(root, ['root']);
  for (const name of names) {
    nodes[name].connections.forEach(({ to }, i) => expectNode(to, ['nodes', name, 'connections', i, 'to']));
  }
});

export type Genome = z.output<typeof genomeSchema>;
export type Connection = z.output<typeof connectionSchema>;

/** The names of the nodes that can be reached from the root. */
export function reachedNodes({ root, nodes }: Genome): Set<string> {
  const names = new Set([root]);
  for (const name of names) for (const { to } of nodes[name].connections) names.add(to);
  return names;
}
