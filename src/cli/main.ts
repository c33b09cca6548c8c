#!/usr/bin/env node
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Command, CommanderError } from 'commander';
import { withoutPasswords } from '../settings/secrets.js';

// Pictures are decoded on libuv's threads, of which there are otherwise four. This must be set before the first is needed.
process.env.UV_THREADPOOL_SIZE ??= String(Math.max(4, availableParallelism()));

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

interface CommandModule {
  define(command: Command): void;
}

/** Only the command that is called gets loaded, which keeps every start quick. */
const COMMANDS: Record<string, [summary: string, load: () => Promise<CommandModule>]> = {
  paint: ['let an evolved creature paint', () => import('./commands/paint.js')],
  evolve: ['evolve creatures that paint', () => import('./commands/evolve.js')],
  resume: ['go on with a run', () => import('./commands/resume.js')],
  crabs: ['let sand-bubbler crabs lay a pattern', () => import('./commands/crabs.js')],
  render: ['export runs, recipes and earlier pictures', () => import('./commands/render.js')],
  measure: ['score pictures', () => import('./commands/measure.js')],
  taste: ['learn what you like from rated pictures', () => import('./commands/taste.js')],
  studio: ['watch, steer and collect, in a browser', () => import('./commands/studio.js')],
  worker: ['do rollouts for runs on other machines', () => import('./commands/worker.js')],
  evaluate: ['score weights from an optimiser of your own', () => import('./commands/evaluate.js')],
  step: ['step creatures from a program of your own', () => import('./commands/step.js')],
  retest: ["find a creature's usual scores, over fresh poses", () => import('./commands/retest.js')],
  report: ['compare runs on one page', () => import('./commands/report.js')],
  reproduce: ["run a paper's experiments, and test its claims", () => import('./commands/reproduce.js')],
  vision: ["collect paintings and train the creatures' vision", () => import('./commands/vision.js')],
};

/** The studio never runs users' code, and the others do the papers' work. */
const WITHOUT_PLUGINS = ['studio', 'reproduce', 'vision'];

async function main(words: string[]): Promise<void> {
  const program = new Command('bowerbird')
    .description('Art made by simulated animals.')
    .version(version)
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
    .exitOverride();
  const called = words[0] === 'help' ? words[1] : words[0];
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name !== called) continue;
    (await load()).define(command);
    if (!WITHOUT_PLUGINS.includes(name)) (await import('./plugin-flag.js')).addPluginFlag(command);
  }
  await program.parseAsync(words, { from: 'user' });
}

/** These do nothing but print, so they can end once a reader such as `head` has seen enough. All others finish their work. */
const PRINTING_COMMANDS = ['measure', 'evaluate', 'step'];

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(new Error(`The output cannot be written: ${error.message}.`));
  if (PRINTING_COMMANDS.includes(process.argv[2])) process.exit();
});
process.stderr.on('error', () => {});

function fail(error: Error): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    console.error(withoutPasswords(error.message));
    process.exitCode = error.name === 'InputError' ? 2 : 1;
  }
}

// Some failures come from a timer, as in a user's module.
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});

await main(process.argv.slice(2)).catch(fail);
