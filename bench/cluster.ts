import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { freePort, startRedis } from '../tests/support/redis.js';
import { SCRATCH, bowerbird, serving } from './cli.js';
import { milliseconds, report } from './timing.js';

const [GENERATIONS, POPULATION] = [3, 32];
const RUN = `evolve --from ${process.cwd()}/examples/hexapod.json --step-size 0.02 --generations ${GENERATIONS} --seed 1`;
const port = await freePort();
const url = `redis://127.0.0.1:${port}`;
const killRedis = await startRedis('--port', port);
const worker = await serving(`worker --redis ${url}`, 'stderr');

const [local, remote] = [bowerbird(`${RUN} --out local`), bowerbird(`${RUN} --out remote --redis ${url}`)];
const [expected, actual] = ['local', 'remote'].map((name) => readFileSync(join(SCRATCH, name, 'results.csv')));
if (!actual.equals(expected)) throw new Error('The two runs differ.');
report(
  'throughput through Redis / on threads',
  local.elapsed / remote.elapsed,
  ['at least', 0.9],
  milliseconds(remote.elapsed, local.elapsed),
);

const redis = new Redis(url);
const info = await redis.info();
const perJob = (name: string): number =>
  Number(new RegExp(`^${name}:(.*)`, 'm').exec(info)?.[1]) / GENERATIONS / POPULATION;
console.log(
  `       for each job, Redis takes in ${(perJob('total_net_input_bytes') / 1000).toFixed(0)} kB, gives out ${(perJob('total_net_output_bytes') / 1000).toFixed(0)} kB and works ${(1000 * (perJob('used_cpu_sys') + perJob('used_cpu_user'))).toFixed(1)} ms`,
);
redis.disconnect();

// With rollouts that take no time, what is left is the coordinator's own work.
const cheap = (generations: number, population: number): number =>
  bowerbird(
    `evolve --seconds 1 --vision none --seed 1 --generations ${generations} --population ${population} --redis ${url}`,
  ).cpu;
const [few, longer, wider] = [cheap(2, 32), cheap(10, 32), cheap(2, 256)];
console.log(
  `       the coordinator works ${((longer - few) / 8).toFixed(0)} ms for a generation of 32, and ${((wider - few) / 2 / 224).toFixed(1)} ms for each further candidate`,
);
await worker.stop();
await killRedis();
