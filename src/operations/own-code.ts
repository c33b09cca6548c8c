// A run can have code of its user's: an objective, a search, an evaluator or a judge. Only the caller supplies that, each time.
import { type EvaluationContext, tryCreature } from '../evolution/candidate.js';
import type { Evaluator } from '../evolution/evaluation.js';
import { FUNCTION_WORDS, type ObjectiveFunction, applyFunction, readObjective } from '../evolution/objective.js';
import { solutionOf } from '../evolution/solution.js';
import { hashModule, hashModuleAsInFormat3 } from '../files/modules.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import type { RunFolder } from '../runs/run-folder.js';
import { OWN_PARTS, type RunRecord } from '../runs/run-record.js';
import { InputError } from '../settings/errors.js';

/** The file of a module, or a function. */
export type ObjectiveCode = string | ObjectiveFunction;

type OwnCode = { objective?: ObjectiveCode } & Partial<Record<(typeof OWN_PARTS)[number], unknown>>;

function refuse({ folder }: RunFolder, reason: string): never {
  throw new InputError(`${folder} ${reason}.`);
}

/** The hash of a run's objective module, which must be named and unchanged. */
async function moduleHashOf(run: RunFolder, path: ObjectiveCode | undefined): Promise<string> {
  if (typeof path !== 'string') {
    refuse(
      run,
      `has the module ${run.settings.objective} as its objective, but code is run only if you name it; if you trust it, give its path with --objective`,
    );
  }
  const [begun, hash] = [run.record.objectiveModule, await hashModule(path)];
  if (hash === begun || (await hashModuleAsInFormat3(path)) === begun) return hash;
  throw new InputError(
    `${path}, or a file that it loads, has changed since this run began; put it back, or start a new run.`,
  );
}

/** What a run's record must say once it goes on with this code. It refuses code that is missing, changed or not the run's. */
export async function recordWith(run: RunFolder, code: OwnCode): Promise<RunRecord> {
  const record = { ...run.record, settings: { ...run.settings } };
  const { settings, own = [] } = record;
  const isFunction = typeof code.objective === 'function';
  const { kind } = readObjective(settings.objective, settings.taste);
  if (kind === 'module') record.objectiveModule = await moduleHashOf(run, code.objective);
  else if (isFunction && run.generationsDone === 0) settings.objective = FUNCTION_WORDS;
  else if (kind !== 'function' && code.objective !== undefined) {
    refuse(run, `began with the objective ${settings.objective}, so it takes no other`);
  }

  const missing =
    kind === 'function' && !isFunction
      ? 'objective'
      : OWN_PARTS.find((part) => part !== 'evaluator' && own.includes(part) && !code[part]) ||
        (settings.search === 'own' && !code.search && 'search');
  if (missing) refuse(run, `has a program's own ${missing}; go on from that program, by passing it to evolve() again`);
  if (code.search && settings.search === 'cma') settings.search = 'own';
  const parts = OWN_PARTS.filter((part) => own.includes(part) || code[part]);
  return { ...record, own: parts.length > 0 ? parts : undefined };
}

/** An evaluator of a program's own may only have done the work elsewhere. If it scored otherwise, the run cannot go on without it. */
export async function requireSameScores(run: RunFolder, context: EvaluationContext): Promise<void> {
  const recipe = (await run.painting()).recipe as CreatureRecipe;
  const { objective } = await tryCreature(run.settings.breed ? solutionOf(recipe) : recipe, context);
  if (objective === run.checkpoint?.best.objective) return;
  refuse(run, "has a program's own evaluator, which scores otherwise; go on from that program");
}

/** A function cannot go to a thread, so it is applied here, to what the threads send back. */
export function scoringBy(own: ObjectiveFunction, evaluator: Evaluator): Evaluator {
  return async (job) => {
    const result = await evaluator({ ...job, objective: readObjective('fitness') });
    const objective = result.unstable ? null : await applyFunction(own, FUNCTION_WORDS, result.drawing, result.scores);
    return { ...result, objective };
  };
}
