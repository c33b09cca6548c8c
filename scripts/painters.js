// Evolves the creatures of the presets that are named, or of all, and puts them in src/recipe/painters.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { writeTrainingPictures } from './training-pictures.js';

const bowerbird = (words) =>
  execFileSync(process.execPath, ['dist/cli/main.js', ...words.split(' ')], { stdio: 'inherit' });

const FOLDER = 'src/recipe/painters';
const PICTURES = 'runs/painters/pictures';
const shipped = readdirSync(FOLDER).flatMap((file) => file.match(/(.*)\.json$/)?.[1] ?? []);

for (const name of process.argv.length > 2 ? process.argv.slice(2) : shipped) {
  const [run, file] = [`runs/painters/${name}`, `${FOLDER}/${name}.json`];
  if (name === 'portrait') await writeTrainingPictures(PICTURES);
  // A portraitist's generations paint different pictures, so its best score is mostly luck, and the last one is taken.
  const [how, which] =
    name === 'portrait' ? [`--picture ${PICTURES}`, ' --generation 99'] : ['--seconds 48 --coats 3', ''];
  bowerbird(`evolve --preset ${name} ${how} --seed 1 --out ${run} --force`);
  bowerbird(`render ${run}${which} -o ${file} --force`);
  // A portraitist is shipped without the picture that it last practised on.
  const recipe = JSON.parse(readFileSync(file, 'utf8'));
  delete recipe.settings.picture;
  writeFileSync(file, `${JSON.stringify(recipe, null, 2)}\n`);
}
