import { useEffect, useRef, useState } from 'preact/hooks';

export interface Playback {
  /** From 0 to the length. */
  time: number;
  isPlaying: boolean;
  /** At the end, it starts again. */
  toggle: () => void;
  /** It pauses too. */
  seek: (time: number) => void;
}

/** A clock that runs `rate` units a second, and stops at `length`. */
export function usePlayback(length: number, rate: number, start: { time: number; isPlaying: boolean }): Playback {
  const [{ time, isPlaying }, setState] = useState(start);
  const speed = useRef(rate);
  speed.current = rate;
  useEffect(() => {
    if (!isPlaying) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function advance() {
      // A tab that was hidden goes on from where it was.
      const passed = (Math.min(performance.now() - last, 500) / 1000) * speed.current;
      last = performance.now();
      setState((now) =>
        now.isPlaying ? { time: Math.min(now.time + passed, length), isPlaying: now.time + passed < length } : now,
      );
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, length]);
  return {
    time,
    isPlaying,
    toggle: () => setState({ time: time >= length ? 0 : time, isPlaying: !isPlaying }),
    seek: (to) => setState({ time: Math.min(Math.max(to, 0), length), isPlaying: false }),
  };
}
