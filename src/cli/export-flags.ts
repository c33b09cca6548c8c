import type { Command } from 'commander';
import type { ExportOptions } from '../exports/export.js';
import { exportSettings } from '../exports/settings.js';
import { poolSettings } from '../workers/pool.js';
import { type Flags, addFlags, fromFlags } from './flags.js';

export const OUTPUT_FORMS = 'a .png, .tif, .jpg, .svg, .gif, .mp4, .html, or .json for the recipe';

export function addExportFlags(command: Command): Command {
  addFlags(command.optionsGroup('Export:'), exportSettings).option('--force', 'overwrite files that exist');
  return addFlags(command, poolSettings);
}

export function exportOptions(flags: Flags): ExportOptions {
  return { ...fromFlags(exportSettings, flags), force: flags.force === true };
}
