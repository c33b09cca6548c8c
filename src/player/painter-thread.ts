import { type Remote, wrap } from 'comlink';
import type { painting } from './worker.js';

/** The page's side of a worker that paints. While it is busy, it keeps only the latest request. */
export class PainterThread {
  private readonly worker: Worker;
  private readonly remote: Remote<typeof painting>;
  private readonly failure: Promise<never>;
  private wanted: number | undefined;
  private isBusy: boolean = false;

  /** `script` is the URL of the player's own code. */
  constructor(script: string, ...held: Parameters<typeof painting.hold>) {
    this.worker = new Worker(script);
    this.failure = new Promise((_, reject) => this.worker.addEventListener('error', reject));
    this.remote = wrap(this.worker);
    void this.remote.hold(...held);
  }

  /** The first picture. It fails if the worker cannot start. */
  async first(share: number): Promise<ImageData> {
    return (await Promise.race([this.remote.show(share), this.failure])).image;
  }

  /** Hands `onImage` the picture at this share of the artist's time, unless another is asked for first. */
  async request(share: number, onImage: (image: ImageData) => void): Promise<void> {
    if (share === this.wanted) return;
    this.wanted = share;
    if (this.isBusy) return;
    this.isBusy = true;
    for (let shown: number | undefined; shown !== this.wanted;) {
      shown = this.wanted;
      onImage((await this.remote.show(shown)).image);
    }
    this.isBusy = false;
  }

  close(): void {
    this.worker.terminate();
  }
}
