import type { Command } from 'commander';
import { type Style, styleSettings } from '../media/style.js';
import { addFlags, givenFlags } from './flags.js';
import { readGiven } from './setting-files.js';

/** Adds `--medium`, `--inks` and `--ground`. What they say comes out as the `style` of `readGiven`, or from `readStyle`. */
export function addStyleFlags(command: Command): Command {
  return addFlags(command.optionsGroup('Style (it never moves a mark):'), styleSettings);
}

/** The style of the flags alone, for a command that takes no other settings from files. */
export async function readStyle(flags: Record<string, unknown>): Promise<Style> {
  return (await readGiven(givenFlags(styleSettings, flags))).style;
}
