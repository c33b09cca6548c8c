// What the studio's server and its page say to each other.
import type { Artist } from '../breeding/children.js';
import type { Newborn } from '../operations/paint-brood.js';
import type { Brood } from '../runs/family-record.js';
import type { Usual } from '../runs/usual-record.js';
import type { Genome } from '../creature/body/genome.js';
import type { EvolutionSettings } from '../evolution/settings.js';
import type { Stamp } from '../exports/stamp.js';
import type { Row } from '../operations/measure-file.js';
import type { Summary } from '../report/summary.js';
import type { CreatureRecipe, Recipe } from '../recipe/recipe.js';

/** `running` is by this studio, and `elsewhere` by another process, which is `stopping` once it has been asked to. */
export type RunState = 'running' | 'elsewhere' | 'stopping' | 'stopped' | 'finished' | 'damaged';

export interface RunListing {
  /** Its path within the runs folder. */
  id: string;
  /** Its path as a command would give it. */
  folder: string;
  /** Why it cannot be opened, what is damaged, or why it last stopped. */
  error?: string;
  status?: RunStatus;
}

export interface RunStatus {
  state: RunState;
  settings: EvolutionSettings;
  done: number;
  best?: { generation: number; objective: number | null };
  /** Why the studio cannot go on with a run that is not damaged. */
  obstacle?: string;
  /** The generations and the cells whose painting is gone. */
  lost: { generations: number[]; cells: number[] };
}

export interface RunDetail extends RunListing {
  generations: Summary[];
  elites: { cell: number; objective: number }[];
  usual?: Usual;
  /** What `evolve` needs to make the run again: its settings, or also the vision model beside its `run.json`. Absent if it cannot. */
  remadeFrom?: 'settings' | 'folder';
}

/** A painting that a run has kept: the best of a generation, or of a cell of its map. */
export interface KeptPainting {
  run: string;
  generation?: string;
  cell?: string;
  /** That of a cell's painting, which tells it from a better one that has taken its place since. */
  objective?: number;
}

/** How many of a film's frames have been made. */
export interface ExportProgress {
  done: number;
  count: number;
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

export interface FamilyListing {
  name: string;
  broods: number;
  /** The member that stands for it. */
  face?: string;
  /** Why it cannot be opened. */
  error?: string;
}

export interface FamilyDetail {
  /** Its path as a command would give it. */
  folder: string;
  artist: Artist;
  /** With its seed, a member's name stands for one picture even if the folder is used again. */
  seed: number;
  broods: (Omit<Brood, 'members'> & { members: Newborn[]; isFinished: boolean })[];
  isBusy: boolean;
  /** Why the last work on it failed. */
  error?: string;
}
