// The program of a thread in the pool.
import { InputError } from '../settings/errors.js';
import * as tasks from './tasks.js';

/** An error loses its class on the way to another thread, so one in the user's input travels as its message. */
export type Outcome = { output: unknown } | { inputError: string };

export default async function perform({ name, input }: { name: keyof typeof tasks; input: never }): Promise<Outcome> {
  try {
    return { output: await tasks[name](input) };
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
}
