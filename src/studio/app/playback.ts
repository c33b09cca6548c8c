import { useEffect, useRef, useState } from 'preact/hooks';

export interface Moment {
  /** From 0 to the length. */
  time: number;
  isPlaying: boolean;
}

export interface Playback extends Moment {
  /** At the end, it starts again. */
  toggle: () => void;
  /** It pauses too. */
  seek: (time: number) => void;
}

/** A clock that runs `rate` units a second, and stops at `length`. Each new `start` sets it. */
export function usePlayback(length: number, rate: number, start: Moment): Playback {
  const [state, setState] = useState({ ...start, start });
  const current = (last: typeof state): Moment => (last.start === start ? last : start);
  const { time, isPlaying } = current(state);
  const speed = useRef(rate);
  speed.current = rate;
  useEffect(() => {
    if (!isPlaying) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function advance() {
      // A tab that was hidden goes on from where it was.
      const passed = (Math.min(performance.now() - last, 500) / 1000) * speed.current;
      last = performance.now();
      setState((before) => {
        const now = current(before);
        const next = Math.min(now.time + passed, length);
        return now.isPlaying ? { time: next, isPlaying: next < length, start } : before;
      });
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, length, start]);
  return {
    time,
    isPlaying,
    toggle: () => setState({ time: time >= length ? 0 : time, isPlaying: !isPlaying, start }),
    seek: (to) => setState({ time: Math.min(Math.max(to, 0), length), isPlaying: false, start }),
  };
}
