import { basename, relative } from 'node:path';
import { quoteCommand } from '../settings/quoting.js';
import { withoutPasswords } from '../settings/secrets.js';

/** The shell's code for a program that Ctrl-C ended. */
const INTERRUPTED = 130;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** npx and `timeout` pass on a signal that the process has had already, so a repeat this soon may be no second Ctrl-C. */
const ECHO_MS = 250;
/** After such a repeat, a clean stop has this long. */
const GRACE_MS = 5000;

let stopping: AbortSignal | undefined;

function listenForStop(): AbortSignal {
  const controller = new AbortController();
  // With no listener the system itself ends the process, however stuck its threads are.
  const stopListening = (): void => SIGNALS.forEach((name) => process.off(name, onSignal));
  function onSignal(name: NodeJS.Signals): void {
    if (controller.signal.aborted) setTimeout(() => process.kill(process.pid, name), GRACE_MS).unref();
    else setTimeout(stopListening, ECHO_MS).unref();
    controller.abort();
  }
  for (const name of SIGNALS) process.on(name, onSignal);
  return controller.signal;
}

/** A signal that Ctrl-C or SIGTERM aborts, so that work can stop cleanly. A second one ends the process. */
export function stopSignal(): AbortSignal {
  return (stopping ??= listenForStop());
}

/** A command line that calls Bowerbird the way it was called now, ready to paste. */
function commandLine(words: string[]): string {
  const script = process.argv[1];
  const program =
    basename(script) !== 'bowerbird'
      ? ['node', relative('.', script)]
      : process.env.npm_command
        ? ['npx', 'bowerbird']
        : ['bowerbird'];
  return quoteCommand([...program, ...words.map(withoutPasswords)], process.platform === 'win32');
}

export function reportStop(progress: string, resume: string[]): void {
  console.error(`Stopped ${progress}. To go on:\n  ${commandLine(resume)}`);
  process.exitCode = INTERRUPTED;
}
