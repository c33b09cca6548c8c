// It is slow to load, and only a terminal needs it.
const terminal = process.stderr.isTTY ? await import('log-update') : undefined;
const REDRAW_MS = terminal ? 100 : 10_000;
const BAR_CELLS = 16;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Progress on standard error: a bar on a terminal, and elsewhere a plain line now and then. */
export class Progress {
  /** What is said beside the bar. */
  status: string = '';
  private readonly bar = terminal?.createLogUpdate(process.stderr, { showCursor: true });
  private readonly start: number = performance.now();
  private lastShown: number = this.start;
  private done: number;

  constructor(
    private readonly total: number,
    private readonly doneBefore: number = 0,
  ) {
    this.done = doneBefore;
    if (this.bar) this.show();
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
    this.advanceBy(1);
  }

  advanceBy(amount: number): void {
    this.done += amount;
    if (performance.now() - this.lastShown > REDRAW_MS && this.done < this.total) this.show();
  }

  private show(): void {
    this.lastShown = performance.now();
    if (this.bar) this.bar(`${'█'.repeat(Math.round(this.share * BAR_CELLS)).padEnd(BAR_CELLS, '░')} ${this.words}`);
    else console.error(this.words);
  }

  /** Takes the bar off the terminal for a result. It comes back at the next `advance`. */
  makeWay(): void {
    if (!this.bar || !process.stdout.isTTY) return;
    this.bar.clear();
    this.lastShown = -Infinity;
  }

  /** A line that stays, above the bar. */
  note(line: string): void {
    this.bar?.clear();
    console.error(line);
    if (this.bar) this.show();
  }

  stop(): void {
    if (this.bar ?? this.status) this.show();
    this.bar?.done();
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

/** Runs work that only knows its number of steps once it takes the first. Work that takes none shows nothing. */
export async function showingProgress<T>(work: (onStep: (count: number) => void) => Promise<T>): Promise<T> {
  let progress: Progress | undefined;
  return work((count) => (progress ??= new Progress(count)).advance()).finally(() => progress?.stop());
}
