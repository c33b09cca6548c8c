import type { ComponentChildren } from 'preact';
import type { JSX } from 'preact/jsx-runtime';
import { STEPS_PER_SECOND } from '../../../creature/world/world.js';
import { IconButton } from '../parts/icon.js';
import type { Playback } from '../playback.js';

/** Multiples of real time. Flat out is as fast as this machine simulates. */
const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64, Infinity];

const USUAL_SECONDS = 120;
/** A photo takes a long rollout, and what matters in it is how the likeness grows. */
const PHOTO_SECONDS = 30;

/** The slowest speed, from real time up, at which a whole rollout takes no longer than it should to watch. */
export function usualSpeed(lastStep: number, hasPhoto: boolean): number {
  const seconds = hasPhoto ? PHOTO_SECONDS : USUAL_SECONDS;
  return SPEEDS.find((speed) => speed >= 1 && lastStep / speed <= seconds * STEPS_PER_SECOND)!;
}

function clock(step: number): string {
  const seconds = Math.floor((step + 1) / STEPS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

interface TransportProps {
  playback: Playback;
  lastStep: number;
  speed: number;
  onSpeed: (speed: number) => void;
  children: ComponentChildren;
}

export function Transport({ playback, lastStep, speed, onSpeed, children }: TransportProps): JSX.Element {
  const { time, isPlaying, toggle, seek } = playback;
  const step = Math.floor(time);
  return (
    <div class="transport">
      <IconButton icon="back" label="One step back" onClick={() => seek(step - 1)} />
      <IconButton icon={isPlaying ? 'pause' : 'play'} label={isPlaying ? 'Pause' : 'Play'} onClick={toggle} />
      <IconButton icon="forward" label="One step on" onClick={() => seek(step + 1)} />
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={clock(step)}
        max={lastStep}
        value={step}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="clock">
        {clock(step)} / {clock(lastStep)}
      </span>
      <select aria-label="Speed" value={speed} onChange={(event) => onSpeed(Number(event.currentTarget.value))}>
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each === Infinity ? 'Flat out' : `${each}×`}
          </option>
        ))}
      </select>
      {children}
    </div>
  );
}
