// Evolves the creatures of the presets that are named, or of all, and puts them in src/recipe/painters.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { writeTrainingPictures } from './training-pictures.js';

const bowerbird = (words) =>
  execFileSync(process.execPath, ['dist/cli/main.js', ...words.split(' ')], { stdio: 'inherit' });

const FOLDER = 'src/recipe/painters';
const PICTURES = 'runs/painters/pictures';
const shipped = readdirSync(FOLDER).flatMap((file) => file.match(/(.*)\.json$/)?.[1] ?? []);

/** A portraitist's generations paint different pictures, so its best score is mostly luck, and the last one is taken. */
async function evolvePortraitist(run, file) {
  await writeTrainingPictures(PICTURES);
  const evolve = `evolve --preset portrait --picture ${PICTURES} --force`;
  bowerbird(`${evolve} --seed 1 --out ${run}-gait`);
  bowerbird(`render ${run}-gait --generation 99 -o ${file} --force`);
  // The sense pays only once much of the canvas is done, so it is learnt in longer paintings.
  const longer = '--seconds 120 --walls 5.4 --reach 3 --step-size 0.25 --generations 60';
  bowerbird(`${evolve} --from ${file} ${longer} --seed 2 --out ${run}`);
  bowerbird(`render ${run} --generation 59 -o ${file} --force`);
  // It is shipped without the picture that it last practised on.
  const recipe = JSON.parse(readFileSync(file, 'utf8'));
  delete recipe.settings.picture;
  writeFileSync(file, `${JSON.stringify(recipe, null, 2)}\n`);
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : shipped) {
  const [run, file] = [`runs/painters/${name}`, `${FOLDER}/${name}.json`];
  if (name === 'portrait') await evolvePortraitist(run, file);
  else {
    bowerbird(`evolve --preset ${name} --seconds 48 --coats 3 --seed 1 --out ${run} --force`);
    bowerbird(`render ${run} -o ${file} --force`);
  }
}
