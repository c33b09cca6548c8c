import { directionRanker } from '../search/direction.js';
import { improvementRanker } from '../search/improvement.js';
import { noveltyRanker } from '../search/novelty.js';
import { type SearchOf, type SearchParts, composeSearch } from '../search/search.js';
import { Breeder } from './breeder.js';
import { inkMap } from './diversity.js';
import type { Result } from './evaluation.js';
import { Lineage } from './lineage.js';
import { type EvolutionSettings, gridOf } from './settings.js';
import type { Solution } from './solution.js';

/** Proposes creatures and learns from how they did. */
export type Search = SearchOf<Solution, Result>;

/** The parts of the built-in search. CMA-ES with no ranker is the paper's. */
export function searchParts(settings: EvolutionSettings): SearchParts<Solution, Result> {
  const { search, learningRate, roaming, novelty, seed, breed } = settings;
  const grid = gridOf(settings);
  const rankers: SearchParts<Solution, Result>['rankers'] = {};
  if (grid && search === 'archive' && !breed) {
    rankers.improvement = (saved) => improvementRanker(grid, learningRate, saved);
    if (roaming > 0) rankers.direction = (saved) => directionRanker(grid, roaming, seed, saved);
  }
  if (novelty > 0) rankers.novelty = (saved) => noveltyRanker(({ drawing }) => inkMap(drawing), novelty, seed, saved);
  return { optimiser: (saved) => new (breed ? Breeder : Lineage)(settings, saved), rankers, seed };
}

/** The built-in search, from its start or from where it was saved. */
export function weightSearch(settings: EvolutionSettings, saved?: Uint8Array): Search {
  return composeSearch(searchParts(settings), saved);
}
