import { linear } from './linear.js';
import type { PolicyKind } from './policy.js';

/** Every kind of policy, by the name that users give it. Plugins add to it. */
export const POLICIES: Record<string, PolicyKind> = { linear };
