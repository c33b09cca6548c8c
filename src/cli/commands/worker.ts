import type { Command } from 'commander';
import { loadObjective } from '../../files/modules.js';
import { poolSettings } from '../../workers/pool.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';
import { stopSignal } from '../stopping.js';
import { redisOption } from '../evaluator-flags.js';

export function define(command: Command): void {
  addFlags(command.addOption(redisOption('the Redis server to take rollouts from').makeOptionMandatory()), poolSettings)
    .option('--objective <file>', 'a .mjs file of your own, for runs that use it')
    .action(async (flags: Flags & { redis: string; objective?: string }) => {
      const { redis, objective } = flags;
      const { work } = await import('../../workers/redis/worker.js');
      // It is loaded before Ctrl-C is taken over, which would not be heard while a module loops.
      if (objective) await loadObjective(objective);
      await work(redis, {
        ...fromFlags(poolSettings, flags),
        objective,
        signal: stopSignal(),
        onNotice: console.error,
      });
      // With Redis away, BullMQ would go on trying to say goodbye.
      process.exit();
    });
}
