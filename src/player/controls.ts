// The replay's clock, and the buttons, scrubber and keys that set it.
import { clamp } from '../math/functions.js';

/** An arrow key moves this share of the replay. */
const KEY_STEP = 0.02;
/** A tab that was hidden goes on from where it was. */
const LONGEST_FRAME_MS = 250;

export class Controls {
  private readonly toggleButton: HTMLElement = document.getElementById('toggle')!;
  private readonly scrubber: HTMLInputElement = document.querySelector('#scrubber')!;
  private progress: number = 0;
  private isPlaying: boolean = false;
  private frame: number = 0;

  /** `duration` is in seconds. `show` is given the progress, from 0 to 1, whenever that is set. */
  constructor(
    private readonly duration: number,
    private readonly show: (progress: number) => void,
  ) {
    const { toggleButton, scrubber } = this;
    toggleButton.addEventListener('click', () => this.toggle());
    document.querySelector('main')!.addEventListener('click', () => this.toggle());
    document.getElementById('replay')!.addEventListener('click', () => this.go(0, true));
    scrubber.addEventListener('input', () => this.go(scrubber.valueAsNumber / Number(scrubber.max), false));
    document.addEventListener('keydown', (event) => this.press(event));
  }

  go(progress: number, plays: boolean): void {
    this.progress = clamp(progress, 0, 1);
    this.isPlaying = plays && this.progress < 1;
    this.scrubber.valueAsNumber = this.progress * Number(this.scrubber.max);
    this.scrubber.style.setProperty('--progress', `${100 * this.progress}%`);
    this.scrubber.ariaValueText = `${Math.round(100 * this.progress)}%`;
    this.toggleButton.ariaLabel = this.isPlaying ? 'Pause' : 'Play';
    document.body.classList.toggle('playing', this.isPlaying);
    const then = performance.now();
    this.show(this.progress);
    cancelAnimationFrame(this.frame);
    if (!this.isPlaying) return;
    this.frame = requestAnimationFrame(() => {
      const seconds = Math.min(performance.now() - then, LONGEST_FRAME_MS) / 1000;
      this.go(this.progress + seconds / this.duration, true);
    });
  }

  private toggle(): void {
    this.go(this.progress === 1 ? 0 : this.progress, !this.isPlaying);
  }

  private press(event: KeyboardEvent): void {
    const actions: Record<string, () => void> = {
      ' ': () => this.toggle(),
      r: () => this.go(0, true),
      ArrowLeft: () => this.go(this.progress - KEY_STEP, false),
      ArrowRight: () => this.go(this.progress + KEY_STEP, false),
      Home: () => this.go(0, false),
      End: () => this.go(1, false),
    };
    const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (!actions[event.key] || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[event.key]();
  }
}
