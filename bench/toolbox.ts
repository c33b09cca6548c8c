import { linkSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SCRATCH, bowerbird } from './cli.js';
import { grainyPicture } from './pictures.js';
import { milliseconds, report } from './timing.js';

const COUNT = 1000;
const FEW = COUNT / 5;
const DISTINCT = 20;

const files = Array.from({ length: COUNT }, (_, i) => join(SCRATCH, 'toolbox', i < FEW ? 'some' : '', `${i}.png`));
mkdirSync(join(SCRATCH, 'toolbox', 'some'), { recursive: true });
for (const [i, file] of files.entries()) {
  if (i < DISTINCT) await (await grainyPicture(i, 512)).toFile(file);
  else linkSync(files[i % DISTINCT], file);
}

const own = bowerbird('measure toolbox/some --csv --measures all');
const few = bowerbird('measure toolbox/some --csv --measures toolbox');
report(
  "processor time for the Toolbox's 33 columns / for our own measures",
  few.cpu / own.cpu,
  ['at most', 4],
  `${milliseconds(few.cpu / FEW, own.cpu / FEW)} a picture`,
);

const all = bowerbird('measure toolbox --csv --measures toolbox');
report(
  'memory for 1,000 files / for 200',
  all.memory / few.memory,
  ['at most', 1.2],
  `${all.memory.toFixed(0)} against ${few.memory.toFixed(0)} MB`,
);
