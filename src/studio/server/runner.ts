// A process that evolves one run for the studio: `runner.js FOLDER`. It stops when the studio lets go of it.
import { constants, getPriority, setPriority } from 'node:os';
import { RunFolder } from '../../node/run-folder.js';
import { evolve } from '../../node/run.js';

// The run takes every core, but yields them to the studio and the browser.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
const stop = new AbortController();
for (const event of ['disconnect', 'SIGINT']) process.on(event, () => stop.abort());
if (!process.connected) stop.abort();
process.on('uncaughtException', ({ message }) => {
  console.error(message);
  process.exit(1);
});

await evolve(await RunFolder.open(process.argv[2]), { signal: stop.signal });
process.exit();
