// What the studio's server and its page say to each other.
import type { EvolutionSettings } from '../evolution/settings.js';
import type { Row } from '../operations/measure-file.js';
import type { Summary } from '../report/summary.js';
import type { CreatureRecipe, Recipe } from '../recipe/recipe.js';

/** `running` is by this studio, and `elsewhere` by another process. */
export type RunState = 'running' | 'elsewhere' | 'stopped' | 'finished';

export interface RunListing {
  /** Its path within the runs folder. */
  id: string;
  /** Its path as a command would give it. */
  folder: string;
  /** Why it cannot be opened, or why it last stopped. */
  error?: string;
  status?: RunStatus;
}

export interface RunStatus {
  state: RunState;
  settings: EvolutionSettings;
  done: number;
  best?: { generation: number; objective: number | null };
}

export interface RunDetail extends RunListing {
  generations: Summary[];
  elites: { cell: number; objective: number }[];
}

/** A painting that a run has kept: the best of a generation, or of a cell of its map. */
export interface KeptPainting {
  run: string;
  generation?: string;
  cell?: string;
}

/** A creature's recipe, and the arguments by which `render` finds it. */
export interface NamedRecipe {
  name: string;
  recipe: CreatureRecipe;
  words: string[];
}

export interface Critique {
  /** Absent for a recipe, which has no pixels. */
  row?: Row;
  /** A data URL. */
  thumbnail?: string;
  recipe?: Recipe;
  /** In place of `recipe`: one that holds only the hash of its photo, and is not yet checked. */
  recipeWithoutPhoto?: unknown;
}

/** Pictures and charts of what the measures saw, as data URLs. */
export type Explanation = { name: string; url: string }[];
