// Evolves the creatures of the presets that are named, or of all, and puts them in src/recipe/painters.
import { execFileSync } from 'node:child_process';
import { PAINTING_PRESETS } from 'bowerbird';

const bowerbird = (words) =>
  execFileSync(process.execPath, ['dist/cli/main.js', ...words.split(' ')], { stdio: 'inherit' });

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PAINTING_PRESETS)) {
  bowerbird(`evolve --preset ${name} --seconds 48 --coats 3 --seed 1 --out runs/painters/${name} --force`);
  bowerbird(`render runs/painters/${name} -o src/recipe/painters/${name}.json --force`);
}
