import { basename, relative } from 'node:path';
import { quote } from 'shell-quote';
import { withoutPasswords } from '../settings/secrets.js';

/** The shell's code for a program that Ctrl-C ended. */
const INTERRUPTED = 130;

/** A signal that Ctrl-C aborts, so that work can stop cleanly. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => controller.abort());
  return controller.signal;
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
  return quote([...program, ...words.map(withoutPasswords)]);
}

export function reportStop(progress: string, resume: string[]): void {
  console.error(`Stopped ${progress}. To go on:\n  ${commandLine(resume)}`);
  process.exitCode = INTERRUPTED;
}
