import { basename, resolve } from 'node:path';
import { type Plugin, usePlugin } from '../recipe/plugins.js';
import { hashModule, loadDefault } from './modules.js';

/** The hash of each plugin file that this thread has loaded, by its path. A pool loads the same in its threads. */
export const loadedPlugins: Map<string, string> = new Map();

/** Runs a module whose default export is a plugin, and adds its parts: here, and in the threads of whatever starts later. */
export async function loadPlugin(file: string): Promise<void> {
  const path = resolve(file);
  if (loadedPlugins.has(path)) return;
  const hash = await hashModule(file);
  usePlugin((await loadDefault(file, 'object')) as Plugin, { name: basename(path), hash });
  loadedPlugins.set(path, hash);
}
