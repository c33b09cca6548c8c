import { type Command, Option } from 'commander';
import type { EvaluatorOptions } from '../workers/evaluators.js';
import { poolSettings } from '../workers/pool.js';
import { type Flags, addFlags, fromFlags } from './flags.js';

export function redisOption(description: string): Option {
  return new Option('--redis <url>', description).env('BOWERBIRD_REDIS_URL');
}

/** The flags that say where rollouts are done. */
export function addEvaluatorFlags(command: Command): Command {
  return addFlags(command, poolSettings)
    .addOption(redisOption('hand the rollouts to the workers of this Redis server'))
    .option('--no-redis', 'use threads, whatever the environment says');
}

export function evaluatorOptions(flags: Flags): EvaluatorOptions {
  return { ...fromFlags(poolSettings, flags), redis: (flags.redis as string | false | undefined) || undefined };
}

/** The flags of a command that goes on in the same place. */
export function evaluatorWords({ redis }: Flags): string[] {
  if (redis === false) return ['--no-redis'];
  return typeof redis === 'string' && redis !== process.env.BOWERBIRD_REDIS_URL ? ['--redis', redis] : [];
}
