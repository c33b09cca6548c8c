import { network } from './network.js';
import type { PolicyKind } from './policy.js';

/** With so many, the paper's hexapod has about as many weights as it has with the linear policy. */
const HIDDEN_UNITS = 11;

/** Every kind of policy, by the name that users give it. Plugins add to it. */
export const POLICIES: Record<string, PolicyKind> = { linear: network(0), mlp: network(HIDDEN_UNITS) };
