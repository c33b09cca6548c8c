// The program of a thread in the pool.
import { loadPlugin, loadedPlugins } from '../files/plugin-files.js';
import { InputError } from '../settings/errors.js';
import type { Outcome, Request } from '../workers/pool.js';
import * as tasks from './tasks.js';

type TaskTable = typeof tasks;

declare module '../workers/pool.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Tasks extends TaskTable {}
}

// Standard output is for results, and a user's module may print.
process.stdout.write = process.stderr.write.bind(process.stderr);

export default async function perform({ name, input, plugins }: Request): Promise<Outcome> {
  try {
    for (const [path, hash] of plugins) {
      await loadPlugin(path);
      if (loadedPlugins.get(path) !== hash) throw new InputError(`${path} has changed since the work began.`);
    }
    return { output: await tasks[name](input as never) };
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
}
