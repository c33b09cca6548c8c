import { clearLine, cursorTo } from 'node:readline';
import { SingleBar } from 'cli-progress';

const PLAIN_LINE_MS = 10_000;
const BAR_CELLS = 16;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Progress on standard error: a bar on a terminal, and elsewhere a plain line now and then. */
export class Progress {
  /** What is said beside the bar. */
  status: string = '';
  private readonly bar: SingleBar | undefined;
  private readonly start: number = performance.now();
  private lastLine: number = this.start;
  private done: number;

  constructor(
    private readonly total: number,
    private readonly doneBefore: number = 0,
  ) {
    this.done = doneBefore;
    if (!process.stderr.isTTY) return;
    const cells = (): string => '█'.repeat(Math.round(this.share * BAR_CELLS)).padEnd(BAR_CELLS, '░');
    this.bar = new SingleBar({ forceRedraw: true, linewrap: true, format: () => `${cells()} ${this.words}` });
    this.bar.start(total, doneBefore);
  }

  private get share(): number {
    return this.total === 0 ? 1 : this.done / this.total;
  }

  private get words(): string {
    const { done, doneBefore, total } = this;
    const secondsLeft = (((performance.now() - this.start) / 1000) * (total - done)) / (done - doneBefore);
    return [
      `${Math.floor(this.share * 100)}%`,
      this.status,
      done > doneBefore && done < total && `${duration(secondsLeft)} left`,
    ]
      .filter(Boolean)
      .join('  ');
  }

  advance(status: string = this.status): void {
    this.status = status;
    this.done++;
    if (this.bar) this.bar.increment();
    else if (performance.now() - this.lastLine > PLAIN_LINE_MS && this.done < this.total) {
      this.lastLine = performance.now();
      console.error(this.words);
    }
  }

  /** Clears the bar's line for a result on the same terminal. The bar comes back by itself. */
  makeWay(): void {
    if (!this.bar || !process.stdout.isTTY) return;
    cursorTo(process.stderr, 0);
    clearLine(process.stderr, 0);
  }

  stop(): void {
    if (this.bar) this.bar.stop();
    else if (this.status) console.error(this.words);
  }

  /** Shows the progress for as long as `work` takes. */
  async during<T>(work: Promise<T>): Promise<T> {
    try {
      return await work;
    } finally {
      this.stop();
    }
  }
}
