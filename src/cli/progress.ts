import { SingleBar } from 'cli-progress';

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Progress on standard error: a bar on a terminal, and elsewhere a plain line now and then. */
export class Progress {
  /** What is said beside the bar. */
  status: string = '';
  private readonly bar: SingleBar;

  constructor(total: number, done: number = 0) {
    const start = performance.now();
    this.bar = new SingleBar({
      stream: process.stderr,
      noTTYOutput: true,
      notTTYSchedule: 10_000,
      format: (_, { value }) => {
        const share = total === 0 ? 1 : value / total;
        const bar = process.stderr.isTTY ? `${'█'.repeat(Math.round(share * 16)).padEnd(16, '░')} ` : '';
        const left =
          value > done &&
          value < total &&
          `${duration((((performance.now() - start) / 1000) * (total - value)) / (value - done))} left`;
        return bar + [`${Math.floor(share * 100)}%`, this.status, left].filter(Boolean).join('  ');
      },
    });
    this.bar.start(total, done);
  }

  advance(): void {
    this.bar.increment();
  }

  stop(): void {
    this.bar.stop();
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
