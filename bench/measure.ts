import { linkSync, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { measure } from '../src/critic/critic.js';
import { readImage, toPixels } from '../src/files/images.js';
import { SCRATCH, bowerbird } from './cli.js';
import { grainyPicture } from './pictures.js';
import { milliseconds, report, timeOnce } from './timing.js';

const COUNT = 1000;
const DISTINCT = 20;
const MEASURES = 'bfl,rrz,frd';

for (const format of ['jpg', 'png']) {
  const files = Array.from({ length: COUNT }, (_, i) =>
    join(SCRATCH, format, i < COUNT / 5 ? 'some' : '', `${i}.${format}`),
  );
  mkdirSync(join(SCRATCH, format, 'some'), { recursive: true });
  for (const [i, file] of files.entries()) {
    if (i < DISTINCT) await (await grainyPicture(i, 1000)).toFile(file);
    else linkSync(files[i % DISTINCT], file);
  }

  const shrink = (file: string): Promise<Buffer> => sharp(file).resize(512, 512, { fit: 'inside' }).raw().toBuffer();
  const spent = { decoding: 0, measuring: 0 };
  for (const file of files) {
    spent.decoding += await timeOnce(() => shrink(file));
    const pixels = toPixels(await readImage(file), { width: 512, height: 512 });
    spent.measuring += await timeOnce(() => measure(pixels, MEASURES));
  }
  const each = milliseconds(spent.measuring / COUNT, spent.decoding / COUNT);
  report(
    `${format}: BFL, RRZ and FRD / sharp's decoding and shrinking`,
    spent.measuring / spent.decoding,
    ['at most', 0.5],
    each,
  );

  const queue = files.values();
  const lane = async (): Promise<void> => {
    for (const file of queue) await shrink(file);
  };
  const alone = await timeOnce(() => Promise.all(Array.from({ length: availableParallelism() }, lane)));
  const command = (folder: string): number => bowerbird(`measure ${folder} --csv --measures ${MEASURES}`).memory;
  let all = 0;
  const whole = await timeOnce(() => (all = command(format)));
  report(
    `${format}: the whole command / sharp alone, both on all cores`,
    whole / alone,
    ['at most', 1.5],
    milliseconds(whole, alone),
  );

  const few = command(`${format}/some`);
  report(
    `${format}: memory for 1,000 files / for 200`,
    all / few,
    ['at most', 1.2],
    `${all.toFixed(0)} against ${few.toFixed(0)} MB`,
  );
}
