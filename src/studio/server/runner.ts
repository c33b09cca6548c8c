// A process that evolves one run for the studio: `runner.js FOLDER [GENERATIONS]`. It stops when the studio lets go of it.
import { constants, getPriority, setPriority } from 'node:os';
import { RunFolder } from '../../runs/run-folder.js';
import { evolve } from '../../operations/evolve.js';
import { refuseModule } from './no-code.js';

// The run takes every core, but yields them to the studio and the browser.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
const stop = new AbortController();
// A second Ctrl-C finds no listener, and ends the process.
for (const event of ['disconnect', 'SIGINT']) process.once(event, () => stop.abort());
if (!process.connected) stop.abort();
process.on('uncaughtException', ({ message }) => {
  console.error(message);
  process.exit(1);
});

const [folder, total] = process.argv.slice(2);
const run = await RunFolder.open(folder);
// The folder may have changed since the server looked.
refuseModule(run.settings);
// It is given no Redis server, so it uses this machine's threads whatever the environment says.
await evolve(run, { signal: stop.signal, generations: total ? Number(total) : undefined });
process.exit();
