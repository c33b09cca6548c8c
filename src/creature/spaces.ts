import type { Body } from './body/body.js';
import type { Spaces } from './policies/policy.js';
import { SENSES } from './senses/senses.js';
import type { CreatureSettings } from './settings.js';

/** What a creature observes and can do. */
export function spacesOf({ parts, joints, brushes }: Body, { palette, coats, vision }: CreatureSettings): Spaces {
  const jointNames = joints.map(({ child }) => parts[child].name);
  return {
    observations: [...SENSES[vision].observations, ...jointNames],
    actions: [
      ...jointNames,
      ...brushes.map((_, number) => `pressure ${number}`),
      ...(palette.length > 1 && !coats ? brushes.map((_, number) => `ink ${number}`) : []),
      ...SENSES[vision].actions,
    ],
  };
}
