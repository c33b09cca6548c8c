// What the studio's server and its page say to each other.
import type { Genome } from '../creature/body/genome.js';
import type { EvolutionSettings } from '../evolution/settings.js';
import type { Stamp } from '../exports/stamp.js';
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
  earlier?: OwnFile['earlier'];
}

/** What a file holds of Bowerbird's. */
export interface OwnFile {
  recipe?: Recipe;
  /** In place of `recipe`: one that holds only the hash of its photo, and is not yet checked. */
  recipeWithoutPhoto?: unknown;
  /** An export's page and pens. */
  earlier?: Pick<Stamp, 'layout' | 'plotter'>;
  /** A body file's, or the creature's of a recipe. */
  body?: Genome;
}

export interface Critique {
  row: Row;
  /** A data URL. */
  thumbnail?: string;
  /** Whether it holds a recipe, whole or without its photo. */
  holds?: 'recipe' | 'recipeWithoutPhoto';
}

/** Pictures and charts of what the measures saw, as data URLs. */
export type Explanation = { name: string; url: string }[];
