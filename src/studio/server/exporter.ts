// A process that makes one export for the studio. It is sent its job, and ends when the studio lets go of it.
import { once } from 'node:events';
import { checkExport, exportArtwork } from '../../exports/export.js';
import { extensionOf } from '../../files/files.js';
import { openArtwork, render } from '../../operations/artworks.js';
import { RunFolder } from '../../runs/run-folder.js';
import { InputError } from '../../settings/errors.js';
import type { ExportJob, ExportNews } from './exporters.js';

function tell(news: ExportNews): void {
  if (process.connected) process.send?.(news);
}

async function make({ input, opening, objective, earlier, output, settings }: ExportJob): Promise<void> {
  const { cell } = opening;
  // A recipe's file needs no drawing.
  if (extensionOf(output) === 'json' && !cell) return render(input, output, { ...opening, ...settings });
  checkExport(output, settings);
  const artwork = await openArtwork(input, opening);
  // A cell only gets better, so a painting that is still there after it was read is the one that was read.
  if (cell && objective !== undefined && (await RunFolder.open(input)).eliteAt(cell).objective !== objective) {
    throw new InputError(
      `The painting that you picked is gone: the run has put a better one in cell ${cell.join()}. Close this to see it.`,
    );
  }
  let done = 0;
  const onFrame = (count: number): void => tell({ progress: { done: ++done, count } });
  await exportArtwork({ ...artwork, ...earlier }, output, { ...settings, onFrame });
}

process.once('disconnect', () => process.exit());
const [job] = (await once(process, 'message')) as [ExportJob];
await make(job).then(
  () => tell({ outcome: {} }),
  ({ name, message }: Error) => tell({ outcome: { fault: { name, message } } }),
);
