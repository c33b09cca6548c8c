// What learning a taste costs, and whether evolving for one raises it. RATINGS names a table of your own.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { rateDrawing } from '../src/critic/taste.js';
import { supplies } from '../src/files/supplies.js';
import { readTaste } from '../src/files/taste-file.js';
import { meanEstimate } from '../src/math/statistics.js';
import { draw } from '../src/recipe/draw.js';
import type { CreatureRecipe } from '../src/recipe/recipe.js';
import { RunFolder } from '../src/runs/run-folder.js';
import { SCRATCH, bowerbird } from './cli.js';
import { milliseconds, report } from './timing.js';

const GENERATIONS = 16;
const FRESH_POSES = Array.from({ length: 16 }, (_, i) => 1001 + i);

/** A table of colonies, each rated by its number of burrows. */
function ratedColonies(count: number): string {
  const rows = [2, 4, 6, 8, 10].flatMap((burrows) => {
    const folder = `${count}/${burrows}`;
    bowerbird(`crabs -o ${folder} --burrows ${burrows} --seed ${1000 * burrows} --count ${count / 5} --size 512`);
    return Array.from({ length: count / 5 }, (_, i) => `${folder}/${1000 * burrows + i}.png,${burrows}`);
  });
  writeFileSync(join(SCRATCH, `${count}.csv`), rows.join('\n'));
  return `${count}.csv`;
}

if (process.env.RATINGS) bowerbird(`taste ${resolve(process.env.RATINGS)} -o taste.json`);
else {
  for (const count of [20, 200]) {
    const learning = bowerbird(`taste ${ratedColonies(count)} -o taste.json --force`).elapsed;
    const measuring = bowerbird(`measure ${count} --csv --measures all,toolbox`).elapsed;
    report(
      `taste / measure, ${count} pictures`,
      learning / measuring,
      ['at most', 1.5],
      milliseconds(learning, measuring),
    );
  }
}

const taste = await readTaste(join(SCRATCH, 'taste.json'));

async function ratingsOf(run: RunFolder, generation?: number): Promise<number[]> {
  const recipe = (await run.painting(generation)).recipe as CreatureRecipe;
  const ratings: number[] = [];
  for (const pose of FRESH_POSES) {
    ratings.push(rateDrawing(taste, await draw({ ...recipe, pose }, supplies()), recipe.style));
  }
  return ratings;
}

for (const seed of [31, 32, 33]) {
  bowerbird(`evolve --preset regatta --taste taste.json --generations ${GENERATIONS} --seed ${seed} --out run-${seed}`);
  const run = await RunFolder.open(join(SCRATCH, `run-${seed}`));
  const [first, champion] = [await ratingsOf(run, 0), await ratingsOf(run)];
  const { value, low, high } = meanEstimate(champion.map((rating, i) => rating - first[i]));
  report(
    `seed ${seed}: the champion's gain on the first generation's best, on fresh poses`,
    value,
    ['at least', value - low],
    `${low.toPrecision(3)} to ${high.toPrecision(3)}, from ${meanEstimate(first).value.toPrecision(3)}`,
  );
}
