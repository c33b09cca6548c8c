import { overlap } from '../math/boxes.js';
import { InputError } from '../settings/errors.js';
import { type Arena, isClear, startOf } from './world/arena.js';
import { type Body, growBody } from './body/body.js';
import type { Genome } from './body/genome.js';

/** The physics is not reliable with parts thinner or longer than these. */
const SIDES = { least: 0.05, most: 8 };

/** Grows a body that is fit to be evolved in an arena, or says why it is not. */
export function buildBody(genome: Genome, arena: Arena): Body {
  const body = growBody(genome);
  const { parts, joints } = body;
  parts.forEach((part, index) => {
    const side = part.size.find((each) => each < SIDES.least || each > SIDES.most);
    if (side !== undefined) {
      throw new InputError(
        `The body's part "${part.name}" is scaled to a side of ${side.toPrecision(2)}, but sides must be from ${SIDES.least} to ${SIDES.most}.`,
      );
    }
    const other = parts.find(
      (each, before) => before < index && before !== joints[index - 1].parent && overlap(each, part),
    );
    if (other) {
      throw new InputError(
        `The body's parts "${other.name}" and "${part.name}" overlap at rest, but only parts that share a hinge may.`,
      );
    }
  });
  if (!isClear(startOf(body, arena), arena)) {
    throw new InputError(`The body finds no room among the obstacles and the walls, which stand at ${arena.walls}.`);
  }
  return body;
}
