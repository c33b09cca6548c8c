import type { Command } from 'commander';

/** Plugins are loaded before the command reads its settings, which may name their parts. */
export function addPluginFlag(command: Command): void {
  const collect = (file: string, earlier: string[] = []): string[] => [...earlier, file];
  command
    .optionsGroup('Options:')
    .option('--plugin <file>', 'a module that adds parts of your own; repeat it for several', collect)
    .hook('preAction', async () => {
      for (const file of command.opts<{ plugin?: string[] }>().plugin ?? []) {
        await (await import('../files/plugin-files.js')).loadPlugin(file);
      }
    });
}
