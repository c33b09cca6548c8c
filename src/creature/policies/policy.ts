/** The names of the numbers in an observation and in an action, in order. A joint's angle and its target share a name. */
export interface Spaces {
  observations: string[];
  actions: string[];
}

/** Works a creature through one rollout. */
export interface Policy {
  /** One number from -1 to 1 for each action. */
  act(observation: Float64Array): ArrayLike<number>;
  /** What its pattern generator last gave, if it has one. */
  readonly pattern?: number;
}

export interface PolicyKind {
  /** A name for each of its weights. When a body changes, a weight is carried over to the one of the same name. */
  weightNames(spaces: Spaces): string[];
  create(weights: readonly number[], spaces: Spaces): Policy;
}
