import type { Command } from 'commander';
import type { ExportOptions } from '../node/exports/export.js';
import { exportSettings } from '../node/exports/settings.js';
import { poolSettings } from '../node/pool.js';
import { type Flags, addFlags, fromFlags } from './flags.js';
import { Progress } from './progress.js';

export const OUTPUT_FORMS = 'a .png, .svg, .gif, .mp4, or .json for the recipe';

export function addExportFlags(command: Command): Command {
  addFlags(command.optionsGroup('Export:'), exportSettings).option('--force', 'overwrite files that exist');
  return addFlags(command, poolSettings);
}

export function exportOptions(flags: Flags): ExportOptions {
  return { ...fromFlags(exportSettings, flags), force: flags.force === true };
}

/** Runs one export, with a progress bar if it turns out to be a film. */
export async function showingFrames(work: (onFrame: (count: number) => void) => Promise<void>): Promise<void> {
  let progress: Progress | undefined;
  try {
    await work((count) => (progress ??= new Progress(count)).advance());
  } finally {
    progress?.stop();
  }
}
