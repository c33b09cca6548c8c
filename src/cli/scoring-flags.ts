// What the commands share that answer another program, line by line.
import type { Command } from 'commander';
import type * as z from 'zod';
import { aimedAtTaste, scoringSettings } from '../evolution/settings.js';
import { settle } from '../settings/layers.js';
import { addConfigFlag, addFlags, givenFlags, layersOf } from './flags.js';
import type { Given } from './setting-files.js';

export function addScoringFlags(command: Command, schema: z.ZodObject): Command {
  return addConfigFlag(addFlags(command, schema)).option(
    '--vision-model <file>',
    'a model from "vision train", in place of the shipped one',
  );
}

export function scoringFrom<T>(schema: z.ZodType<T> & z.ZodObject, { flags, file }: Given): T {
  // A run's settings say how to search too, which is now up to the caller.
  const values = file?.isStored ? givenFlags(scoringSettings, givenFlags(schema, file.values)) : file?.values;
  return settle<T>(schema, layersOf(schema, flags, {}, file && { ...file, values: values! }).map(aimedAtTaste));
}

/** Keeps standard output for answers, and gives the function that prints one. Whatever else is printed goes to standard error. */
export function answerPrinter(): (answer: unknown) => void {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return (answer) => void write(`${JSON.stringify(answer)}\n`);
}
