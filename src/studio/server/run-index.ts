import { join } from 'node:path';
import { findRuns } from '../../runs/find.js';
import { RunFolder } from '../../runs/run-folder.js';
import { supplies } from '../../files/supplies.js';
import { InputError } from '../../settings/errors.js';
import type { VisionModel } from '../../vision/model.js';
import { refuseLinksOut } from './no-links.js';
import { stampOf } from './run-stamp.js';

/** Deep enough for the runs of `--seeds` or of a study, in a folder of such folders. */
const SEARCH = { depth: 3, withUnreadable: true };

/** The runs in a folder. A request can name only a run that is found here, and no link is followed out of one. */
export class RunIndex {
  private readonly opened: Map<string, { stamp: string; run: Promise<RunFolder> }> = new Map();

  constructor(readonly folder: string) {}

  ids(): Promise<string[]> {
    return findRuns(this.folder, SEARCH);
  }

  /** The folder of a run that a request names. */
  async folderOf(id: string): Promise<string> {
    const found = await findRuns(this.folder, {
      ...SEARCH,
      isWanted: (folder) => `${id}/`.startsWith(`${folder}/`),
    });
    if (!found.includes(id)) throw new InputError(`${this.folder} has no run named "${id}".`);
    return join(this.folder, id);
  }

  async open(id: string): Promise<RunFolder> {
    return this.read(await this.folderOf(id));
  }

  /** Pages ask every second, so a run is read again only when it has changed. */
  read(folder: string): Promise<RunFolder> {
    const stamp = stampOf(folder);
    const known = this.opened.get(folder);
    if (known?.stamp === stamp) return known.run;
    const open = (): Promise<RunFolder> => refuseLinksOut(folder).then(() => RunFolder.open(folder));
    const run = open().catch((error: unknown) => {
      // The cause of a failure may pass without a change to the run.
      this.opened.delete(folder);
      // A run at work may have replaced its checkpoint while that was being read.
      if (stampOf(folder) !== stamp) return open();
      throw error;
    });
    this.opened.set(folder, { stamp, run });
    return run;
  }

  /** A vision model of the package's or of a run's. */
  async model(hash: string): Promise<VisionModel> {
    const file = await this.modelFile(hash);
    return supplies(file ? [file] : []).visionModel(hash);
  }

  /** The file of a vision model, if one of the runs has it. */
  async modelFile(hash: string): Promise<string | undefined> {
    for (const id of await this.ids()) {
      const run = await this.read(join(this.folder, id)).catch(() => undefined);
      if (run?.modelHash === hash) return run.path('model');
    }
    return undefined;
  }
}
