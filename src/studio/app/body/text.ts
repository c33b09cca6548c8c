// A body file as the editor shows and checks it.
import { type Genome, genomeSchema, reachedNodes } from '../../../creature/body/genome.js';
import { check } from '../../../settings/check.js';
import { InputError } from '../../../settings/errors.js';
import { parseJson } from '../../../settings/json.js';

/** JSON with each list of numbers, and each hinge, on one line. Nodes that evolution has cut off are left out. */
export function bodyText(body: object): string {
  const [used, { nodes }] = [reachedNodes(genomeSchema.parse(body)), body as Genome];
  const kept = Object.fromEntries(Object.entries(nodes).filter(([name]) => used.has(name)));
  return JSON.stringify({ ...body, nodes: kept }, null, 2)
    .replace(/\[[-\d\s.,]+\]/g, (list) => list.replace(/\s+/g, '').replaceAll(',', ', '))
    .replace(/\{\s+"to"[^}]+\}/g, (hinge) => hinge.replace(/\s+/g, ' '));
}

/** A typed node that nothing reaches is a mistake, though a stored body may have one. */
export function readBodyText(text: string): Genome {
  const genome = check(genomeSchema, parseJson(text, 'The body'), 'The body');
  const used = reachedNodes(genome);
  const loose = Object.keys(genome.nodes).find((name) => !used.has(name));
  if (loose === undefined) return genome;
  throw new InputError(`The body's node "${loose}" is on no path from the root; connect it, or remove it.`);
}
