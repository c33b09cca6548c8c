import type { Creature } from '../creature/rollout.js';
import { directionRanker } from '../search/direction.js';
import { improvementRanker } from '../search/improvement.js';
import { noveltyRanker } from '../search/novelty.js';
import { type SearchOf, type SearchParts, composeSearch } from '../search/search.js';
import { inkMap } from './diversity.js';
import type { Result } from './evaluation.js';
import { Lineage } from './lineage.js';
import { type EvolutionSettings, gridOf } from './settings.js';

/** Proposes creatures and learns from how they did. */
export type Search = SearchOf<Creature, Result>;

/** The parts of the built-in search. CMA-ES with no ranker is the paper's. */
export function searchParts(settings: EvolutionSettings): SearchParts<Creature, Result> {
  const { search, learningRate, roaming, novelty, seed } = settings;
  const grid = gridOf(settings);
  const rankers: SearchParts<Creature, Result>['rankers'] = {};
  if (grid && search === 'archive') {
    rankers.improvement = (saved) => improvementRanker(grid, learningRate, saved);
    if (roaming > 0) rankers.direction = (saved) => directionRanker(grid, roaming, seed, saved);
  }
  if (novelty > 0) rankers.novelty = (saved) => noveltyRanker(({ drawing }) => inkMap(drawing), novelty, seed, saved);
  return { optimiser: (saved) => new Lineage(settings, saved), rankers, seed };
}

/** The built-in search, from its start or from where it was saved. */
export function weightSearch(settings: EvolutionSettings, saved?: Uint8Array): Search {
  return composeSearch(searchParts(settings), saved);
}
