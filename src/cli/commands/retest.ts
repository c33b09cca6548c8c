import type { Command } from 'commander';
import * as z from 'zod';
import type { Evaluator } from '../../evolution/evaluation.js';
import { figureText, intervalText } from '../../evolution/wording.js';
import { isModule, readObjective } from '../../evolution/objective.js';
import { type Interval, advantageOf, tryPoses, usualScores, withEyesClosed } from '../../evolution/retest.js';
import { aimedAtTaste, pluginsOfRun, scoringSettings } from '../../evolution/settings.js';
import { jsonText } from '../../files/files.js';
import { group, wholeNumber } from '../../settings/fields.js';
import { settle } from '../../settings/layers.js';
import { openEvaluator } from '../../workers/evaluators.js';
import { addEvaluatorFlags, evaluatorOptions } from '../evaluator-flags.js';
import { type Flags, addFlags, layersOf } from '../flags.js';
import { Progress } from '../progress.js';
import { type Given, modelFor, readChampion, readGiven } from '../setting-files.js';

const retestSettings = group({
  poses: wholeNumber(2, 10_000).default(40).describe('starting poses, none of which a run has seen'),
  eyesClosed: z.boolean().default(true).describe('try it with its eyes closed too'),
  objective: scoringSettings.shape.objective,
  taste: scoringSettings.shape.taste,
});

type Figures = { [Key in keyof Interval]: number | null };
const NO_FIGURES: Figures = { mean: null, low: null, high: null };

/** The figures are the objective's. */
interface Row extends Figures {
  file: string;
  poses: number;
  /** The poses in which it had no objective, as when the physics broke down. The figures leave them out. */
  failed: number;
  /** In its own pose. */
  single: number | null;
  scores: Record<string, Interval | null>;
  /** `loss` is how much less it scores, pose by pose. */
  eyesClosed: (Figures & { loss: Interval | null }) | null;
}

async function retest(file: string, given: Given, settings: z.output<typeof retestSettings>): Promise<Row> {
  const { poses, objective: words, taste } = settings;
  const recipe = await readChampion(file);
  const blinded = settings.eyesClosed ? withEyesClosed(recipe) : undefined;
  const objective = readObjective(words, taste);
  const workers = await openEvaluator(
    { ...evaluatorOptions(given.flags), onNotice: console.error },
    {
      model: await modelFor({ ...given, paths: { from: file } }, recipe),
      module: isModule(words) ? words : undefined,
      plugins: pluginsOfRun({ ...recipe.settings, ...recipe.style, ...settings, body: recipe.body, rollouts: 1 }),
    },
  );
  const progress = new Progress(1 + poses * (blinded ? 2 : 1));
  const evaluator: Evaluator = (job) => workers.evaluate(job).finally(() => progress.advance());
  const work = Promise.all([
    evaluator({ recipe, objective }),
    tryPoses({ recipe, objective }, poses, evaluator),
    blinded && tryPoses({ recipe: blinded, objective }, poses, evaluator),
  ]);
  const [own, open, closed] = await progress.during(work).finally(workers.close);
  const { objective: usual, ...scores } = usualScores(open);
  return {
    file,
    ...(usual ?? NO_FIGURES),
    poses,
    failed: open.filter((each) => each.objective === null).length,
    single: own.objective,
    eyesClosed: closed ? { ...(usualScores(closed).objective ?? NO_FIGURES), loss: advantageOf(open, closed) } : null,
    scores,
  };
}

function inWords(row: Row, objective: string): string {
  const { file, poses, failed, single, eyesClosed } = row;
  return [
    `${file}: ${objective} ${intervalText(row)} over ${poses} fresh poses, and ${figureText(single)} in its own`,
    failed > 0 && `  ${failed} of the poses gave no number, and are left out`,
    eyesClosed && `  with its eyes closed ${intervalText(eyesClosed)}, a loss of ${intervalText(eyesClosed.loss)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

async function run(files: string[], typed: Flags & { json?: boolean }): Promise<void> {
  const given = await readGiven(typed);
  const settings = settle(retestSettings, layersOf(retestSettings, given.flags).map(aimedAtTaste));
  // A file that is no creature is refused before any work.
  for (const file of files) await readChampion(file);
  const rows: Row[] = [];
  for (const file of files) {
    rows.push(await retest(file, given, settings));
    if (!typed.json) console.log(inWords(rows.at(-1)!, settings.objective));
  }
  if (typed.json) process.stdout.write(jsonText(rows));
}

export function define(command: Command): void {
  command.argument('<creatures...>', 'runs, recipes or pictures');
  addEvaluatorFlags(addFlags(command, retestSettings))
    .option('--vision-model <file>', "the creatures' model, if it is not the shipped one")
    .option('--json', 'print an array, with the mean and the low and high ends of its 95% interval')
    .action(run);
}
